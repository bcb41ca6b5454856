package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.event.Event;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;

/** One hero's tick: what the verbs are given, and the questions that they all ask. Nothing in it outlives the tick. */
@SuppressWarnings("NullAway.Init") // begin() sets every field, so that one object serves every tick.
final class Step {
    private static final float DEAD_ZONE = 0.05f;
    private static final float DEEPEST_LOOK = 400;

    HeroState hero;
    Command command;
    World world;
    int tick;

    /** The level unit vector that the stick points along; zero when it is let go. */
    final Vector3 stick = new Vector3();

    /** How far the stick is pushed, from 0 to 1. */
    float push;

    /** The level unit vector that the camera looks along. */
    final Vector3 aim = new Vector3();

    /** The result of the last query. */
    final Hit hit = new Hit();

    private final Events events;
    private final Vector3 delta = new Vector3();

    Step(Events events) {
        this.events = events;
    }

    void begin(HeroState hero, Command command, World world, int tick) {
        this.hero = hero;
        this.command = command;
        this.world = world;
        this.tick = tick;
        world.moveTo(tick);
        command.aim(aim);
        push = command.move(stick).len();
        if (push < DEAD_ZONE) {
            push = 0;
            stick.setZero();
        }
        stick.nor();
    }

    /** Whether the hero's body, standing at {@code feet}, would meet anything along {@code direction × scale}. */
    boolean blocked(Vector3 feet, Vector3 direction, float scale) {
        return world.sweep(
                feet, HeroState.RADIUS, HeroState.HEIGHT, delta.set(direction).scl(scale), Blockers.BODY, hit);
    }

    /** Moves {@code feet} as far along {@code direction × scale} as the body can go; true if something stopped it. */
    boolean advance(Vector3 feet, Vector3 direction, float scale) {
        return world.advance(
                feet, HeroState.RADIUS, HeroState.HEIGHT, delta.set(direction).scl(scale), hit);
    }

    /** The height of the ground, roof or water under a point. */
    float floorUnder(Vector3 point, Blockers blockers) {
        world.sweep(point, HeroState.RADIUS, 0, delta.set(0, -DEEPEST_LOOK, 0), blockers, hit);
        return Math.max(point.y + delta.y * hit.fraction, world.waterHeight(point.x, point.z, tick));
    }

    /** Asks for a verb that the player is trying, and reports a refusal. */
    boolean allows(Verb verb) {
        if (!hero.may(verb)) {
            report(Event.Kind.BARRED, hero.position, verb.bit());
        }
        return hero.may(verb);
    }

    void report(Event.Kind kind) {
        report(kind, hero.position, hero.velocity.len());
    }

    void report(Event.Kind kind, Vector3 place, float speed) {
        events.report(kind, hero.id, place, speed);
    }
}
