package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Running: quick to start and stop, and slow to give up speed that was earned in the air. */
final class Run {
    /** A stick further than this cosine from the travel skids to a stop instead of carving a turn. */
    private static final float SKID = -0.5f;

    private final Tuning.Run tuning;
    private final float stepHeight;
    private final int graceTicks;
    private final Vector3 lowered = new Vector3();

    Run(Tuning tuning) {
        this.tuning = tuning.run();
        stepHeight = tuning.assist().stepHeight();
        graceTicks = Ticks.of(tuning.jump().graceSeconds());
    }

    void steer(Step step) {
        Vector3 velocity = step.hero.velocity;
        float speed = Level.length(velocity);
        float wanted = tuning.speed() * step.push;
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

    /** Follows the ground down kerbs and stairs, or falls off its edge. */
    void keepFooting(Step step) {
        HeroState hero = step.hero;
        if (step.advance(lowered.set(hero.position), Vector3.Y, -stepHeight)) {
            hero.position.set(lowered);
        } else {
            hero.enter(Stance.AIR);
            hero.graceTicks = graceTicks + 1;
        }
    }
}
