package shadeverse.net.room;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Simulation;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.companion.Companion;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** Takes the players' commands, steps a simulation, and keeps the last two ticks for the picture to blend. */
public final class Room {
    private static final float SEAT_METRES = 1.2f;
    private static final float GOLDEN_DEGREES = 137.5f;

    private final List<Event> events = new ArrayList<>();
    private final List<Command> commands;
    private final List<HeroState> previous = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private final Simulation simulation;
    private final long seed;
    private final List<Referee> referees = new ArrayList<>();

    private final Tuning tuning;

    /** For each hero that an AI plays, that AI and whom it follows. */
    private final List<Escort> escorts = new ArrayList<>();

    private record Escort(Companion mind, int hero, int leader) {}

    public Room(Content content, World world, Battlefield field) {
        tuning = content.tuning();
        seed = field.seed();
        simulation = new Simulation(content, world, field, this::record);
        commands = simulation.combat().fray.commands;
    }

    private void record(Event.Kind kind, int source, Vector3 place, float amount) {
        events.add(new Event(kind, tick(), source, place.x, place.y, place.z, amount));
        for (int i = 0; i < referees.size(); i++) {
            referees.get(i).hear(kind, source, amount);
        }
    }

    /** From now on the room plays by these rules alone, for the player who joins its referee. */
    public Referee playBy(Rulebook book) {
        referees.clear();
        return addReferee(book);
    }

    /** Adds a referee for one more player. Orbs, lessons and races are each player's own, so they share none. */
    public Referee addReferee(Rulebook book) {
        Referee referee = new Referee(book, combat(), seed + referees.size(), this::note, referees);
        referees.add(referee);
        return referee;
    }

    public void removeReferee(Referee referee) {
        referees.remove(referee);
    }

    private void note(Notice notice) {
        notices.add(notice);
        if (notice.kind() == Notice.Kind.TELEPORT) {
            previous(notice.player().hero.id).set(notice.player().hero);
        }
    }

    /** What the rules have had to say since {@link #clearEvents}, oldest first. */
    public List<Notice> notices() {
        return notices;
    }

    /** Adds a hero who keeps beside one that has just joined at this place, and returns its id. */
    public int accompany(int leader, Place place) {
        int hero = join(place);
        Companion mind = new Companion(tuning, simulation.combat());
        mind.join(current(hero), current(leader));
        current(hero).companion = true;
        previous(hero).set(current(hero));
        escorts.add(new Escort(mind, hero, leader));
        return hero;
    }

    /** Trades places with a hero's companion, and returns the hero that its player now has. */
    public int swap(int leader) {
        for (int i = 0; i < escorts.size(); i++) {
            Escort escort = escorts.get(i);
            if (escort.leader() == leader) {
                escorts.set(i, new Escort(new Companion(tuning, simulation.combat()), leader, escort.hero()));
                current(leader).companion = true;
                current(escort.hero()).companion = false;
                for (Referee referee : referees) {
                    referee.swap(current(leader), current(escort.hero()));
                }
                return escort.hero();
            }
        }
        return leader;
    }

    public Combat combat() {
        return simulation.combat();
    }

    /** Adds a hero at a place and returns its id. */
    public int join(Place place) {
        HeroState hero = simulation.add(place);
        HeroState copy = new HeroState();
        copy.set(hero);
        previous.add(copy);
        return hero.id;
    }

    /** Gives the id of a hero who has left to a new one. */
    public void rejoin(int hero, Place place) {
        simulation.renew(hero, place);
        previous(hero).set(current(hero));
        commands.set(hero, PlayerCommand.IDLE);
    }

    /** Moves a hero who has just joined to the side of another, with his speed. */
    public void bringBeside(int hero, int other) {
        current(hero).position.set(current(other).position);
        new Companion(tuning, combat()).join(current(hero), current(other));
        // Later seats lie on a spiral round that spot, so that friends do not arrive inside one another.
        Vector3 aside = new Vector3(MathUtils.cosDeg(GOLDEN_DEGREES * hero), 0, MathUtils.sinDeg(GOLDEN_DEGREES * hero))
                .scl(SEAT_METRES * (float) Math.sqrt(Math.max(0, hero - 1)));
        combat().fray.world.advance(current(hero).position, HeroState.RADIUS, HeroState.HEIGHT, aside, new Hit());
        previous(hero).set(current(hero));
    }

    /** Gives a hero its command for the next tick. With no new one, its stick and buttons stay as they were. */
    public void submit(int hero, Command command) {
        commands.set(hero, command);
    }

    public void step() {
        // A companion who catches up is moved first, so that no picture blends across the jump.
        for (int i = 0; i < escorts.size(); i++) {
            Escort escort = escorts.get(i);
            escort.mind().leadTo(destinationOf(escort.leader()));
            submit(
                    escort.hero(),
                    escort.mind()
                            .command(current(escort.hero()), current(escort.leader()), commands.get(escort.leader())));
        }
        keepAsPrevious();
        beginTick();
        for (int hero = 0; hero < commands.size(); hero++) {
            play(hero, commands.get(hero), tick());
        }
        endTick();
        for (int hero = 0; hero < commands.size(); hero++) {
            skip(hero);
        }
    }

    /** Makes every hero's present state his {@link #previous} one. */
    public void keepAsPrevious() {
        for (int hero = 0; hero < previous.size(); hero++) {
            previous.get(hero).set(current(hero));
        }
    }

    /** With {@link #play} and {@link #endTick}, a {@link #step} in which a hero may have any number of commands. */
    public void beginTick() {
        simulation.begin(tick() + 1);
    }

    /** Goes to a tick that was played elsewhere. */
    public void watchTick(int tick) {
        simulation.begin(tick);
    }

    /** Plays one command, against the world as it was in the tick that its player saw. */
    public void play(int hero, Command command, int seenTick) {
        commands.set(hero, command);
        simulation.play(hero, command, seenTick);
    }

    /** Leaves a hero where he is, with his last command's presses spent. */
    public void skip(int hero) {
        commands.set(hero, commands.get(hero).continued());
    }

    public void endTick() {
        combat().end();
        for (int i = 0; i < referees.size(); i++) {
            referees.get(i).step();
        }
    }

    private @Nullable Vector3 destinationOf(int hero) {
        for (int i = 0; i < referees.size(); i++) {
            List<Player> players = referees.get(i).players;
            for (int n = 0; n < players.size(); n++) {
                Player player = players.get(n);
                if (player.hero.id == hero && player.lead != null) {
                    return player.lead.position();
                }
            }
        }
        return null;
    }

    /** Lets a tick go by in which no hero moves. */
    public void pass() {
        simulation.pass();
    }

    /** The heroes that are present, and that no AI plays. */
    public int playerCount() {
        return combat().fray.playersWithin(Vector3.Zero, Float.POSITIVE_INFINITY);
    }

    /** The number of ticks played. */
    public int tick() {
        return simulation.tick();
    }

    /** The hero a tick ago. The object is the same every tick. */
    public HeroState previous(int hero) {
        return previous.get(hero);
    }

    /** The hero now. The object is the same every tick. */
    public HeroState current(int hero) {
        return simulation.hero(hero);
    }

    /** What has happened since {@link #clearEvents}, oldest first. */
    public List<Event> events() {
        return events;
    }

    public void clearEvents() {
        events.clear();
        notices.clear();
    }

    /** Where the hero's web would stick if pressed now: null if it would miss or is in use. The vector is reused. */
    public @Nullable Vector3 nextAnchor(int hero) {
        return simulation.nextAnchor(hero, commands.get(hero));
    }
}
