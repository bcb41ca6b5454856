package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Powered flight. It climbs freely but is fast only in a straight line, which leaves the streets to the swing. */
final class Fly {
    private final Tuning.Fly tuning;
    private final Tuning.Glide glide;
    private final Vector3 travel = new Vector3();

    Fly(Tuning tuning) {
        this.tuning = tuning.fly();
        glide = tuning.glide();
    }

    void begin(Step step) {
        step.hero.enter(Stance.FLY);
        step.hero.flightCharge = 0;
        step.report(Event.Kind.FLY);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        Vector3 velocity = hero.velocity;
        float turned = Level.steer(velocity, step.stick, tuning.turning() * step.push);
        // A radian of turning costs all the charge.
        hero.flightCharge = MathUtils.clamp(hero.flightCharge + Ticks.SECONDS / tuning.secondsToSpeed() - turned, 0, 1);

        float speed = Level.length(velocity);
        float wanted = MathUtils.lerp(glide.speed(), tuning.speed(), hero.flightCharge);
        speed = Level.approach(speed, wanted, speed > wanted ? glide.bleed() : tuning.acceleration());
        float rise = Level.approach(velocity.y, tuning.climb(), glide.lift());
        Level.direction(velocity, hero.facing, travel);
        velocity.set(travel).scl(speed * (1 - tuning.turnLoss() * turned)).y = rise;
    }
}
