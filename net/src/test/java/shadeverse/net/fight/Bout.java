package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import shadeverse.net.Playground;
import shadeverse.net.script.Pilot;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Roster;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.path.Occupancy;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.robots.Breakable;
import shadeverse.sim.robots.District;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** A fight played through the real controls, which remembers what happened. */
final class Bout {
    private static final Plot ARENA = Plot.around(0, 0, 700, 700);
    private static final int PATIENCE_TICKS = 30 * Ticks.PER_SECOND;

    final Pilot pilot;
    final HeroState hero;
    final Combat combat;
    final Robot[] robots;
    final List<Event> events = new ArrayList<>();

    /** Runs after each tick. */
    Runnable watcher = () -> {};

    /** Where a robot of some kind stands, from a hero at the origin who faces north. */
    record Post(String kind, float east, float north) {}

    Bout(Pilot pilot) {
        this.pilot = pilot;
        hero = pilot.hero();
        combat = pilot.room().combat();
        robots = combat.fray.robots;
    }

    /** The shipped game. */
    static Bout at(String place) {
        return new Bout(Pilot.inRealm(Playground.CONTENT, Playground.REALM, Playground.WORLD, Playground.place(place)));
    }

    static Bout against(Post... posts) {
        return among(List.of(), List.of(), posts);
    }

    /** On a plain with these solids and loose things. */
    static Bout among(List<Solid> solids, List<Breakable> things, Post... posts) {
        Content base = Playground.CONTENT;
        List<RobotKind> force = Stream.of(posts).map(post -> kind(post.kind())).toList();
        Content content = new Content(
                base.tuning(),
                base.combat(),
                new Roster(base.roster().kinds(), List.of(new Roster.Force("arena", force))),
                base.dialogue());
        Occupancy map = new Occupancy(ARENA);
        map.add(ARENA.raised(Solid.Kind.GROUND, -10, 0));
        solids.forEach(map::add);
        Place origin = new Place("origin", 0, 0, 0, 0, 0);
        Battlefield field = new Battlefield(map, List.of(new District("arena", ARENA, origin, List.of())), things, 1);
        Bout bout = new Bout(new Pilot(content, Playground.plain(solids.toArray(Solid[]::new)), field, origin));
        for (int i = 0; i < posts.length; i++) {
            Robot robot = bout.robots[i];
            robot.position.set(posts[i].east(), robot.position.y, -posts[i].north());
            robot.goal.set(robot.position);
        }
        return bout;
    }

    static RobotKind kind(String name) {
        return Playground.CONTENT.roster().kinds().stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Robot robot(String kind) {
        return Stream.of(robots)
                .filter(robot -> robot.kind.name().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    Bout tick() {
        pilot.step();
        return ticked();
    }

    Bout tick(Command command) {
        pilot.step(command);
        return ticked();
    }

    private Bout ticked() {
        events.addAll(pilot.events());
        watcher.run();
        return this;
    }

    Bout play(float seconds) {
        for (int i = 0; i < Ticks.of(seconds); i++) {
            tick();
        }
        return this;
    }

    Bout hold(Button button, float seconds) {
        pilot.press(button);
        play(seconds).pilot.release(button);
        return tick();
    }

    Bout tap(Button button) {
        return hold(button, Ticks.SECONDS);
    }

    Bout until(BooleanSupplier condition) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i)
                    .as("ticks waited, with the hero %s at %s", hero.stance, hero.position)
                    .isLessThan(PATIENCE_TICKS);
            tick();
        }
        return this;
    }

    /** Plays until this happens once more. */
    Bout until(Event.Kind kind) {
        int before = all(kind).size();
        return until(() -> all(kind).size() > before);
    }

    List<Event> all(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind).toList();
    }

    /** Points the camera. */
    void face(Vector3 point) {
        pilot.turn(new Vector2(hero.position.z - point.z, point.x - hero.position.x).angleDeg() - pilot.heading());
    }
}
