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

    

    /** The pump is at full strength until the last 1/n of the way from a run to top speed. */
    private static final float PUMP_CURVE = 4;

    private static final float FULL_DROP_HEIGHT = 20;

    private final Tuning.Swing tuning;
    private final float gravity;
    private final float runSpeed;
    private final float wallPush;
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
        } else if (hero.stance == Stance.GROUND) {
            hero.velocity.y = tuning.hop();
            if (hero.anchorPoint.y < hero.position.y + tuning.groundClearance()) {
                // A line to a lower anchor cannot lift him off the roof, so he leaps.
                hero.velocity.mulAdd(heading, Math.max(0, runSpeed - Level.dot(hero.velocity, heading)));
            }
        }
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        toPivot.set(hero.pivot).sub(hero.position).nor();
        hero.velocity.y -= gravity * Ticks.SECONDS;
        if (step.push > 0) {
            Vector3 wish = lane.along(step, step.stick);
            help(hero, wish, tuning.help() * step.push);
            pivot.slide(step, wish);
        } else {
            hero.velocity.scl(1 - tuning.idleDrag() * Ticks.SECONDS);
        }
        rope.pull(step);
    }

    /**
     * Steering has first call on the help. While the line is slack the rest drops the hero into the arc. Once it is taut
     * the rest pumps, most at the bottom and less the faster he goes, so that only a good swoop reaches top speed.
     */
    private void help(HeroState hero, Vector3 wish, float help) {
        Vector3 velocity = hero.velocity;
        float steering = MathUtils.clamp(-Level.dot(velocity, Level.right(wish, side)) * STEERING_GAIN, -help, help);
        float rest = (float) Math.sqrt(help * help - steering * steering) * Ticks.SECONDS;
        velocity.mulAdd(side, steering * Ticks.SECONDS);
        float forward = Level.dot(velocity, wish);
        if (!hero.lineTaut && forward > runSpeed && toPivot.y > 0) {
            velocity.y -= rest * Math.min(1, hero.clearance / FULL_DROP_HEIGHT);
        } else {
            float appetite = MathUtils.clamp(MathUtils.norm(tuning.maxSpeed(), runSpeed, forward), 0, 1);
            float load = MathUtils.clamp(hero.lineLoad / (2.2f * gravity), 0, 1);
            velocity.mulAdd(wish, rest * Math.min(1, PUMP_CURVE * appetite) * (forward < runSpeed ? 1 : load*load));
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
