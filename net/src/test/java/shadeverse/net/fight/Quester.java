package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import shadeverse.net.Playground;
import shadeverse.net.script.Navigator;
import shadeverse.net.script.Pilot;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;

/** A bot that plays the shipped rules with a player's controls. Any rule that fails, fails the test. */
final class Quester {
    static final Rulebook RULES = Rulebook.load(Playground::resource);

    /** High over the avenue, as the page opens. */
    static final Place OPENING = new Place("opening", 250, 104, -163, 270, 0);

    final Bout bout;
    final HeroState hero;
    final Progress progress;
    final Referee referee;
    final Player player;
    final List<Notice> notices = new ArrayList<>();

    /** Each prompt, as it is shown. */
    final List<String> hints = new ArrayList<>();

    private final Wings wings;

    Quester(Place start, Progress progress) {
        this.progress = progress;
        bout = new Bout(Pilot.inRealm(Playground.CONTENT, Playground.REALM, Playground.WORLD, start));
        hero = bout.hero;
        referee = bout.pilot.room().playBy(RULES);
        player = referee.join(hero, progress);
        bout.watcher = this::watch;
        wings = new Wings(bout);
    }

    /** One who has skipped the lessons. */
    static Quester roaming(Place start) {
        Quester bot = new Quester(start, new Progress());
        bot.bout.play(0.6f).tap(Button.USE);
        return bot;
    }

    private void watch() {
        for (Notice notice : bout.pilot.room().notices()) {
            assertThat(notice.kind()).as(notice.text()).isNotEqualTo(Notice.Kind.FAULT);
            notices.add(notice);
        }
        if (!hint().isEmpty() && (hints.isEmpty() || !hint().equals(hints.get(hints.size() - 1)))) {
            hints.add(hint());
        }
    }

    String hint() {
        return referee.text(player, "hint");
    }

    boolean has(String variable) {
        return referee.number(player, variable) != 0;
    }

    Entity goal() {
        return Objects.requireNonNull(referee.entity(player, "goal"));
    }

    Thing thing(String name) {
        return Objects.requireNonNull(referee.thing(name));
    }

    List<Thing> things(String kind) {
        return referee.things.stream().filter(thing -> thing.kind.equals(kind)).toList();
    }

    List<String> told(Notice.Kind kind) {
        return notices.stream()
                .filter(notice -> notice.kind() == kind)
                .map(Notice::text)
                .toList();
    }

    List<String> counters() {
        return player.counters.stream().map(counter -> counter.name).toList();
    }

    /** 0 if it is not showing. */
    double counter(String name) {
        return player.counters.stream()
                .filter(counter -> counter.name.equals(name))
                .mapToDouble(counter -> counter.value)
                .sum();
    }

    float seconds() {
        return bout.pilot.room().tick() * Ticks.SECONDS;
    }

    void repeat(String what, float seconds, BooleanSupplier done, Runnable step) {
        float deadline = seconds() + seconds;
        while (!done.getAsBoolean()) {
            assertThat(seconds())
                    .as("%s, with the hero %s at %s", what, hero.stance, hero.position)
                    .isLessThan(deadline);
            step.run();
        }
    }

    void goTo(Entity place, BooleanSupplier there) {
        goTo(beside(place), there);
    }

    private void goTo(Vector3 point, BooleanSupplier there) {
        wings.plan(point);
        repeat("going to " + point, 240, there, wings::step);
        wings.rest();
    }

    void goTo(Entity place) {
        goTo(place, () -> hero.position.dst(place.position()) < 8);
    }

    /** Does only what the prompt says, and otherwise runs after the goal. */
    void takeLessons() {
        repeat("the lessons", 120, () -> seconds() > 1 && !has("lessons"), () -> {
            bout.face(has("goal") ? goal().position() : Vector3.Zero);
            bout.pilot.move(0, hints.isEmpty() ? 0 : 1);
            switch (hint()) {
                case "swing" -> bout.hold(Button.WEB, 1.3f);
                case "spring" -> bout.tap(Button.WEB).play(0.5f);
                case "glide" -> bout.hold(Button.JUMP, 0.8f);
                case "follow" -> goTo(goal());
                case "strike", "shoot" -> brawl(goal());
                default -> bout.tick();
            }
        });
    }

    void clear(Thing beacon) {
        goTo(beacon);
        repeat("clearing " + beacon.plan.name(), 600, () -> referee.number(beacon, "lit") != 0, () -> work(beacon));
    }

    /** One move toward a district's relighting, by whatever the compass points to. */
    void work(Thing beacon) {
        Entity goal = has("outbreak") ? goal() : beacon;
        switch (goal.kind) {
            case "jammer" -> {
                goTo(goal, () -> !goal.present(player) || hero.position.dst(goal.position()) < 4.5f);
                bout.tap(Button.MELEE).play(0.6f);
            }
            case "mine" -> {
                goTo(goal, () -> player.aimed != null || !goal.present(player));
                bout.tap(Button.SHOT).play(0.6f);
            }
            case "load" -> {
                goTo(goal, () -> player.carried != null);
                goTo(beacon, () -> player.carried == null);
                bout.play(0.6f);
            }
            case "hoop" ->
                navigate(((Thing) goal)
                        .parent.parts.stream()
                                .skip(((Thing) goal).index)
                                .map(hoop -> new Navigator.Point(hoop.position(), hoop.plan.radius()))
                                .toList());
            case "stand" -> {
                if (hero.position.dst(goal.position()) > 11) {
                    makeFor(beside(beacon).add(0, 1, 0), 4, 600);
                }
                brawl(beacon);
            }
            case "drone" -> chase(goal);
            default -> brawl(beacon);
        }
    }

    /** Half a second of swinging after something, with a web shot when it is in range. */
    void chase(Entity quarry) {
        float metres = quarry.position().dst(hero.position);
        if (metres > 30) {
            makeFor(new Vector3(quarry.position()).mulAdd(quarry.velocity(), 0.5f), 12, 30);
        }
        bout.face(quarry.position());
        bout.pilot.move(0, 1);
        bout.tap(Button.SHOT).play(metres > 30 ? 0 : 0.25f);
    }

    /** The first few ticks of the quickest way to a point. */
    void makeFor(Vector3 point, float radius, int ticks) {
        List<Command> way = new Navigator(Playground.CONTENT, Playground.WORLD)
                .plan(hero, bout.pilot.room().tick(), List.of(new Navigator.Point(point.cpy(), radius)), 10);
        way.stream().limit(ticks).forEach(bout::tick);
        if (way.isEmpty()) {
            bout.play(0.25f);
        }
    }

    /** Swings, glides and runs through some points, as the races' bot does. */
    void navigate(List<Navigator.Point> route) {
        new Navigator(Playground.CONTENT, Playground.WORLD)
                .plan(hero, bout.pilot.room().tick(), route, 60)
                .forEach(bout::tick);
        bout.tick();
    }

    /** Clear of a beacon's mast. */
    private static Vector3 beside(Entity place) {
        return new Vector3(place.position()).add(place.kind.equals("beacon") ? 3 : 0, 0, 0);
    }

    /** One move against the nearest robot that is about a place. */
    void brawl(Entity place) {
        Robot foe = Stream.of(bout.robots)
                .filter(robot -> robot.present() && robot.position.dst(place.position()) < 35 && robot.position.y > -1)
                .min(Comparator.comparing(robot -> robot.position.dst(hero.position)))
                .orElse(null);
        if (hero.stance == Stance.SWIM) {
            makeFor(beside(place).add(0, 1, 0), 6, 600);
        }
        if (hero.stance == Stance.SWIM || hero.position.dst(place.position()) > 30) {
            goTo(place);
        } else if (foe == null) {
            bout.pilot.move(0, 0);
            bout.tick();
        } else {
            float metres = foe.distanceTo(hero.position);
            bout.face(foe.position);
            bout.pilot.move(0, metres > 6 ? 0.7f : 0);
            bout.tap(metres < 6 && foe.grounded && !foe.guarded() ? Button.MELEE : Button.SHOT)
                    .play(0.2f);
        }
    }

    void beatTheCaptain() {
        Robot captain = bout.robot("Captain");
        repeat("the Captain", 240, () -> !captain.present(), () -> BossTest.act(bout, captain));
        bout.pilot.move(0, 0);
    }
}
