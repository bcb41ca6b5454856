package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Running: quick to start and stop, and slow to give up speed that was earned in the air. */
final class Run {
    /** A stick further than this cosine from the travel skids to a stop instead of carving a turn. */
    private static final float SKID = -0.5f;

    /** The rise over the run of the steepest slope that is not a cliff. */
    private static final float STEEPEST_FLOOR = 1.74f;

    private final Tuning.Run tuning;
    private final float swimSpeed;
    private final float stepHeight;
    private final int graceTicks;
    private final Vector3 lowered = new Vector3();

    Run(Tuning tuning) {
        this.tuning = tuning.run();
        swimSpeed = tuning.swim().speed();
        stepHeight = tuning.assist().stepHeight();
        graceTicks = Ticks.of(tuning.jump().graceSeconds());
    }

    void steer(Step step) {
        Vector3 velocity = step.hero.velocity;
        float speed = Level.length(velocity);
        float wading = Math.min(1, step.hero.depth / HeroState.FLOATING_DEPTH);
        float wanted = MathUtils.lerp(tuning.speed(), swimSpeed, wading) * step.push;
        velocity.y = 0;
        if (step.push == 0) {
            Level.approach(velocity, step.stick, 0, tuning.braking());
        } else if (speed < tuning.speed() / 2 || Level.dot(velocity, step.stick) < SKID * speed) {
            Level.approach(velocity, step.stick, wanted, tuning.acceleration());
        } else {
            Level.steer(velocity, step.stick, tuning.turning());
            float rate = speed > tuning.speed() ? tuning.bleed() : tuning.acceleration();
            Level.setLength(velocity, Level.approach(speed, wanted, rate));
        }
    }

    /** Follows the ground down kerbs, stairs and slopes, or falls off its edge. */
    void keepFooting(Step step) {
        HeroState hero = step.hero;
        hero.velocity.y = 0;
        float reach = stepHeight + Level.length(hero.velocity) * Ticks.SECONDS * STEEPEST_FLOOR;
        boolean floor = step.advance(lowered.set(hero.position), Vector3.Y, -reach) && step.hit.isFloor();
        if (floor && (reach * step.hit.fraction <= stepHeight || step.hit.normal.y < 1)) {
            hero.position.set(lowered);
        } else {
            hero.enter(Stance.AIR);
            hero.graceTicks = graceTicks + 1;
        }
    }
}
