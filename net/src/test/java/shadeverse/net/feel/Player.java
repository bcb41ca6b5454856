package shadeverse.net.feel;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import shadeverse.net.Playground;
import shadeverse.net.script.Pilot;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;

/** Plays through the real controls and remembers every tick. */
final class Player {
    private static final int PATIENCE_TICKS = 60 * Ticks.PER_SECOND;

    final Pilot pilot;
    final HeroState hero;
    final List<HeroState> history = new ArrayList<>();
    final List<Event> events = new ArrayList<>();

    Player(World world, Place place) {
        pilot = new Pilot(Playground.CONTENT, world, place);
        hero = pilot.hero();
    }

    static Player on(World world) {
        return at(world, 0);
    }

    static Player at(World world, float height) {
        return new Player(world, new Place("test", 0, height, 0, 0, 0));
    }

    /** In the air with this velocity, as between two swings. */
    static Player flying(World world, float height, float east, float up, float north) {
        Player player = at(world, height);
        player.hero.enter(Stance.AIR);
        player.hero.floating = true;
        player.hero.velocity.set(east, up, -north);
        return player;
    }

    static float levelSpeed(HeroState hero) {
        return Vector2.len(hero.velocity.x, hero.velocity.z);
    }

    /** Of the path, in degrees above level. */
    static double slope(HeroState hero) {
        return Math.toDegrees(Math.atan2(hero.velocity.y, levelSpeed(hero)));
    }

    Player forward() {
        return move(0, 1);
    }

    Player move(float right, float forward) {
        pilot.move(right, forward);
        return this;
    }

    Player turn(float degrees) {
        pilot.turn(degrees);
        return this;
    }

    Player press(Button button) {
        pilot.press(button);
        return this;
    }

    Player release(Button button) {
        pilot.release(button);
        return this;
    }

    /** Holds a button for a time, then plays the tick of its release. */
    Player hold(Button button, float seconds) {
        return press(button).play(seconds).release(button).tick();
    }

    Player tap(Button button) {
        return hold(button, 0.05f);
    }

    Player tick() {
        pilot.step();
        HeroState copy = new HeroState();
        copy.set(hero);
        history.add(copy);
        events.addAll(pilot.events());
        return this;
    }

    Player play(float seconds) {
        for (int i = 0; i < Ticks.of(seconds); i++) {
            tick();
        }
        return this;
    }

    Player until(Stance stance) {
        return until(state -> state.stance == stance);
    }

    Player until(Predicate<HeroState> condition) {
        for (int i = 0; !condition.test(tick().hero); i++) {
            if (i > PATIENCE_TICKS) {
                throw new AssertionError("It never happened; the hero is " + hero.stance + " at " + hero.position);
            }
        }
        return this;
    }

    /** Starts the record afresh. */
    Player forget() {
        history.clear();
        events.clear();
        return this;
    }

    float seconds() {
        return history.size() * Ticks.SECONDS;
    }

    Stream<HeroState> ticks() {
        return history.stream();
    }

    double highest() {
        return ticks().mapToDouble(state -> state.position.y).max().orElseThrow();
    }

    double lowest() {
        return ticks().mapToDouble(state -> state.position.y).min().orElseThrow();
    }

    /** The stances passed through, each once. */
    List<Stance> stances() {
        return ticks().map(state -> state.stance).distinct().toList();
    }

    List<Event.Kind> happenings() {
        return events.stream().map(Event::kind).toList();
    }
}
