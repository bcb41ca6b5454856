package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The open cape: a slow sink that gathers forward speed, and stays on with no button held. */
final class Glide {
    /** The share of a fall that the cape turns into forward speed as it catches. */
    private static final float SWOOP = 0.5f;

    private final Tuning.Glide tuning;
    private final Vector3 travel = new Vector3();

    Glide(Tuning tuning) {
        this.tuning = tuning.glide();
    }

    void open(Step step) {
        step.hero.enter(Stance.GLIDE);
        step.report(Event.Kind.GLIDE);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        Vector3 velocity = hero.velocity;
        float speed = Level.length(velocity);
        float catching = velocity.y < -tuning.sink() - 1 ? tuning.lift() * SWOOP : 0;
        float rate = speed > tuning.speed() ? tuning.bleed() : tuning.acceleration() + catching;
        float rise = Level.approach(velocity.y, -tuning.sink(), tuning.lift());
        Level.direction(velocity, hero.facing, travel);
        velocity.set(travel).scl(Level.approach(speed, tuning.speed(), rate)).y = rise;
        Level.steer(velocity, step.stick, tuning.turning() * step.push);
    }
}
