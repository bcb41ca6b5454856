package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Dice;
import shadeverse.sim.Ticks;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Robot;

/** Runs a rulebook in one room. Events wait until the tick is over, and then run in the order that they happened. */
public final class Referee {
    /** Steps, and entities looked at, in one tick. The base game's busiest takes a few thousand. */
    private static final int MOST_WORK = 50_000;

    private static final int MOST_WAITING = 2000;

    public final List<Thing> things = new ArrayList<>();
    public final List<Player> players = new ArrayList<>();

    final Rulebook book;
    final Combat combat;
    final Dice dice;
    final Entity world;
    final Targets targets = new Targets(this);
    final Vector3 scratch = new Vector3();
    int tick;

    private final Consumer<Notice> notices;
    private final List<Referee> room;
    private final List<Entity> entities = new ArrayList<>();
    private final List<Foe> foes = new ArrayList<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final List<Thing> moving = new ArrayList<>();
    private final TreeMap<String, List<Entity>> byKind = new TreeMap<>();
    private final TreeMap<String, Thing> byName = new TreeMap<>();
    private final ArrayDeque<Happening> waiting = new ArrayDeque<>();
    private final ArrayDeque<Happening> spare = new ArrayDeque<>();
    private final List<Happening> timers = new ArrayList<>();
    private final Lookout lookout;
    private final Bits broken = new Bits();
    private Rulebook.@Nullable Rule running;
    private int work;

    /** {@code room} is a live list of the room's referees. Where friends play, each has his own, with its own things. */
    public Referee(Rulebook book, Combat combat, long seed, Consumer<Notice> notices, List<Referee> room) {
        this.room = room;
        this.book = book;
        this.combat = combat;
        this.notices = notices;
        dice = new Dice(seed);
        world = place(new Thing.Plan("world", "world", "", 0, 0, 0, 0, 0, false, true, List.of(), List.of()), null, 0);
        for (Thing.Plan plan : book.things) {
            place(plan, null, 0);
        }
        for (Robot robot : combat.fray.robots) {
            foes.add(enrol(new Foe(entities.size(), robot)));
        }
        byKind.put("robot", new ArrayList<>(foes));
        lookout = new Lookout(this, foes);
    }

    /** Raises {@code join} in the next step. */
    public Player join(HeroState hero, Progress progress) {
        Player player = enrol(new Player(entities.size(), hero, progress));
        for (Thing thing : things) {
            if (!thing.plan.hidden()) {
                player.shown.set(thing.id);
            }
        }
        players.add(player);
        scopes.add(new Scope(this, player));
        raise("join", player, null, 0);
        return player;
    }

    /** Runs the rules for {@code quit} at once, so that they can put away what they have brought into the room. */
    public void quit(Player player) {
        work = 0;
        raise("quit", player, null, 0);
        drain();
    }

    /** Raises an event for each friend who is this near a thing, about his own copy of it. */
    void share(String event, Thing about, double metres) {
        for (int i = 0; i < room.size(); i++) {
            Referee other = room.get(i);
            for (int n = 0; n < other.players.size() && !equals(other); n++) {
                Player friend = other.players.get(n);
                spend(1);
                if (friend.position().dst(about.position()) <= metres) {
                    other.raise(event, friend, other.things.get(about.id), 0);
                }
            }
        }
    }

    /** Whoever was playing one hero now plays the other. */
    public void swap(HeroState from, HeroState to) {
        for (Player player : players) {
            if (player.hero.id == from.id) {
                to.barred = from.barred;
                to.sheltered = from.sheltered;
                from.barred = 0;
                from.sheltered = false;
                player.hero = to;
                player.sortedTick = Integer.MIN_VALUE;
                raise("swap", player, null, 0);
            }
        }
    }

    /** Passes on an event of the simulation. */
    public void hear(Event.Kind kind, int source, float amount) {
        lookout.hear(kind, source, amount);
    }

    public void raise(String event, Player player, @Nullable Entity about, double amount) {
        List<Rulebook.Rule> rules = book.byEvent.get(event);
        if (rules != null) {
            waiting.add(happening(scopes.get(players.indexOf(player)), rules, about, amount));
        }
    }

    /** Call it after each tick of the simulation. */
    public void step() {
        tick++;
        work = 0;
        for (int i = 0; i < moving.size(); i++) {
            moving.get(i).position().mulAdd(moving.get(i).velocity(), Ticks.SECONDS);
        }
        for (int i = 0; i < players.size(); i++) {
            Player player = players.get(i);
            if (player.carried != null) {
                player.carried.position().set(player.position());
            }
            targets.step(player);
        }
        lookout.watch();
        int kept = 0;
        for (int i = 0; i < timers.size(); i++) {
            if (timers.get(i).dueTick <= tick) {
                waiting.add(timers.get(i));
            } else {
                timers.set(kept++, timers.get(i));
            }
        }
        while (timers.size() > kept) {
            timers.remove(timers.size() - 1);
        }
        drain();
        for (int i = 0; i < book.periodic.size(); i++) {
            Rulebook.Rule rule = book.periodic.get(i);
            for (int player = 0; player < scopes.size() && tick % rule.periodTicks() == 0; player++) {
                run(rule, rule.code(), scopes.get(player), null, null, 0);
            }
        }
        drain();
        lookout.forgetTheBeaten();
    }

    public @Nullable Thing thing(String name) {
        return byName.get(name);
    }

    /** A variable of an entity's, for whatever shows it. 0 if it was never set. */
    public double number(Entity entity, String variable) {
        int slot = book.variables.find(variable);
        return slot < 0 ? 0 : entity.get(slot);
    }

    /** The same, for one that holds text. Empty if it was never set. */
    public String text(Entity entity, String variable) {
        double value = number(entity, variable);
        return value == 0 ? "" : book.texts.get(Values.textIndex(value));
    }

    /** The same, for one that holds an entity. */
    public @Nullable Entity entity(Entity entity, String variable) {
        double value = number(entity, variable);
        return value == 0 ? null : entity(value);
    }

    /** Seconds since it began, as rules read {@code time}. */
    public double seconds() {
        return (double) tick / Ticks.PER_SECOND;
    }

    Entity entity(double value) {
        return entities.get(Values.entityId(value));
    }

    Foe foe(Robot robot) {
        return foes.get(robot.id);
    }

    List<Entity> ofKind(String kind) {
        List<Entity> all = byKind.get(kind);
        if (all == null) {
            throw new Fault("nothing is of the kind " + kind);
        }
        spend(all.size());
        return all;
    }

    void setMoving(Thing thing) {
        if (!moving.contains(thing)) {
            moving.add(thing);
        }
    }

    void tell(Notice notice) {
        notices.accept(notice);
    }

    void spend(int steps) {
        work += steps;
        if (work > MOST_WORK) {
            work = 0;
            throw new Fault("the rules took more than " + MOST_WORK + " steps in one tick");
        }
    }

    double later(double seconds, Code code, Scope scope) {
        Happening timer = happening(scope, List.of(Objects.requireNonNull(running)), scope.it, scope.amount);
        timer.code = code;
        timer.other = scope.other;
        timer.dueTick =
                tick + Math.max(1, Ticks.of((float) Math.min(seconds, Integer.MAX_VALUE / 2.0 / Ticks.PER_SECOND)));
        timers.add(timer);
        return 0;
    }

    private Happening happening(Scope scope, List<Rulebook.Rule> rules, @Nullable Entity it, double amount) {
        if (running != null && waiting.size() + timers.size() >= MOST_WAITING) {
            throw new Fault("more than " + MOST_WAITING + " events and timers were waiting");
        }
        Happening next = spare.isEmpty() ? new Happening(scope) : spare.pop();
        next.scope = scope;
        next.rules = rules;
        next.code = null;
        next.it = it;
        next.other = null;
        next.amount = amount;
        return next;
    }

    private void drain() {
        while (!waiting.isEmpty()) {
            Happening next = waiting.remove();
            for (int i = 0; i < next.rules.size(); i++) {
                Rulebook.Rule rule = next.rules.get(i);
                if (rule.of().isEmpty() || (next.it != null && Questions.isA(next.it, rule.of()))) {
                    run(
                            rule,
                            next.code == null ? rule.code() : next.code,
                            next.scope,
                            next.it,
                            next.other,
                            next.amount);
                }
            }
            spare.push(next);
        }
    }

    private void run(
            Rulebook.Rule rule, Code code, Scope scope, @Nullable Entity it, @Nullable Entity other, double amount) {
        if (broken.get(rule.id())) {
            return;
        }
        scope.it = it;
        scope.other = other;
        scope.amount = amount;
        scope.top = 0;
        running = rule;
        try {
            code.run(scope);
        } catch (Fault fault) {
            broken.set(rule.id());
            scope.tell(Notice.Kind.FAULT, rule.where() + " was stopped: " + fault.getMessage() + ".", 0, null);
        }
        running = null;
    }

    private Thing place(Thing.Plan plan, @Nullable Thing parent, int index) {
        Thing thing = enrol(new Thing(entities.size(), plan, parent, index));
        things.add(thing);
        byName.put(plan.name(), thing);
        for (Thing.Plan part : plan.parts()) {
            thing.parts.add(place(part, thing, thing.parts.size()));
        }
        return thing;
    }

    private <T extends Entity> T enrol(T entity) {
        entities.add(entity);
        byKind.computeIfAbsent(entity.kind, kind -> new ArrayList<>()).add(entity);
        return entity;
    }
}
