package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Anchor;

/**
 * A pendulum with a push. Gravity and the {@link Rope} make the arc; the stick steers it and pumps it, most of all at
 * the bottom. The hero leaves along the arc, so a low release goes far and a late one goes high.
 */
final class Swing {
    /** The stick's sideways push for each m/s that the hero drifts off its direction. */
    private static final float STEERING_GAIN = 4;

    /** The pump is at full strength under this load on the line, in gravities: the bottom of a good arc. */
    private static final float FULL_PUMP_LOAD = 2.2f;

    /** The pump fades out over this many m/s below top speed. */
    private static final float PUMP_FADE = 6;

    /** Nearer the street than this, the drop into the arc is gentler. */
    private static final float FULL_DROP_HEIGHT = 20;

    // In radians between the travel and the stick: where a carve begins, is at its hardest, and becomes a backswing.
    private static final float CARVE_FROM = 0.15f;
    private static final float CARVE_FULL = 0.6f;
    private static final float BACKSWING = 2.3f;

    private final Tuning.Swing tuning;
    private final float gravity;
    private final float runSpeed;
    private final float wallPush;
    private final float waterHop;
    private final OpenLane lane;
    private final Pivot pivot;
    private final Rope rope;
    private final Vector3 toPivot = new Vector3();
    private final Vector3 side = new Vector3();

    Swing(Tuning tuning, OpenLane lane) {
        this.tuning = tuning.swing();
        this.lane = lane;
        gravity = tuning.air().webGravity();
        runSpeed = tuning.run().speed();
        wallPush = tuning.wall().jumpOut() / 2;
        waterHop = (tuning.swing().hop() + tuning.swim().leap()) / 2;
        pivot = new Pivot(tuning);
        rope = new Rope(tuning);
    }

    void attach(Step step, Anchor anchor, Vector3 heading) {
        HeroState hero = step.hero;
        hero.anchor.set(anchor);
        step.world.locate(anchor, step.tick, hero.anchorPoint);
        toPivot.set(hero.anchorPoint).sub(hero.position);
        hero.lineHand = Level.angle(heading, toPivot) < 0 ? -1 : 1;
        pivot.place(step, heading);
        hero.lineLength = Math.max(tuning.shortestLine(), hero.pivot.dst(hero.position));
        kickOff(hero, heading);
        hero.enter(Stance.SWING);
        hero.webbed = true;
        hero.floating = true;
        hero.doubleJumpLeft = true;
        step.report(Event.Kind.WEB_ATTACH, hero.anchorPoint, hero.velocity.len());
    }

    /** In the air the velocity carries on untouched. From a surface the hero has to get clear of it. */
    private void kickOff(HeroState hero, Vector3 heading) {
        if (hero.stance == Stance.WALL) {
            hero.velocity.mulAdd(hero.wallNormal, wallPush);
        } else if (hero.stance == Stance.SWIM) {
            hero.velocity.y = Math.max(hero.velocity.y, waterHop);
        } else if (hero.onFoot() || hero.stance == Stance.VAULT) {
            hero.velocity.y = Math.max(hero.velocity.y, tuning.hop());
            if (hero.anchorPoint.y < hero.position.y + tuning.groundClearance()) {
                // A line to a lower anchor cannot lift him off the roof, so he leaps.
                hero.velocity.mulAdd(heading, Math.max(0, runSpeed - Level.dot(hero.velocity, heading)));
            }
        }
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        hero.velocity.y -= gravity * Ticks.SECONDS;
        if (step.push > 0) {
            Vector3 wish = lane.along(step, step.stick);
            help(hero, wish, tuning.help() * step.push);
            carve(hero.velocity, wish, step.push);
            pivot.slide(step, wish);
        } else {
            hero.velocity.scl(1 - tuning.idleDrag() * Ticks.SECONDS);
        }
        rope.pull(step);
    }

    /** Steering has first call on the help. The rest drops the hero into the arc while the line is slack, then pumps. */
    private void help(HeroState hero, Vector3 wish, float help) {
        Vector3 velocity = hero.velocity;
        float steering = MathUtils.clamp(-Level.dot(velocity, Level.right(wish, side)) * STEERING_GAIN, -help, help);
        velocity.mulAdd(side, steering * Ticks.SECONDS);

        float rest = (float) Math.sqrt(help * help - steering * steering) * Ticks.SECONDS;
        float forward = Level.dot(velocity, wish);
        if (forward < runSpeed) {
            velocity.mulAdd(wish, rest);
        } else if (hero.lineTaut) {
            float load = Math.min(1, hero.lineLoad / (FULL_PUMP_LOAD * gravity));
            velocity.mulAdd(wish, rest * load * load * Math.min(1, (tuning.maxSpeed() - forward) / PUMP_FADE));
        } else if (hero.pivot.y > hero.position.y) {
            velocity.y -= rest * Math.min(1, hero.clearance / FULL_DROP_HEIGHT);
        }
    }

    /** A stick well off the travel means a corner. The hero leans on the line and takes it with no loss of speed. */
    private void carve(Vector3 velocity, Vector3 wish, float push) {
        float turn = Math.abs(Level.angle(velocity, wish));
        if (turn > CARVE_FROM && turn < BACKSWING) {
            float lean = Math.min(1, MathUtils.norm(CARVE_FROM, CARVE_FULL, turn));
            float pace = Math.min(1, Level.length(velocity) / runSpeed);
            Level.steer(velocity, wish, tuning.carve() * lean * pace * push);
        }
    }

    /** Whether a hero whose feet brush the ground stays on the line, because it is about to lift him. */
    boolean skims(HeroState hero) {
        toPivot.set(hero.pivot).sub(hero.position);
        return hero.stance == Stance.SWING
                && toPivot.y > tuning.groundClearance()
                && toPivot.len() > tuning.shortestLine()
                && Level.dot(toPivot, hero.velocity) > 0;
    }

    void letGo(Step step) {
        HeroState hero = step.hero;
        hero.enter(Stance.AIR);
        hero.velocity.y += tuning.releaseLift();
        step.report(Event.Kind.WEB_RELEASE, hero.position, hero.velocity.y);
    }
}
