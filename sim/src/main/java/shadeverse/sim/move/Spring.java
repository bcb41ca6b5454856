package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** One hard tug on the line, which throws the hero along it. */
final class Spring {
    /** The least upward part of the launch's direction. */
    private static final float FLATTEST = 0.25f;

    private final Tuning.Spring tuning;
    private final float maxSpeed;
    private final Fall fall;
    private final Vector3 travel = new Vector3();
    private final Vector3 change = new Vector3();

    Spring(Tuning tuning, Fall fall) {
        this.tuning = tuning.spring();
        this.fall = fall;
        maxSpeed = tuning.swing().maxSpeed();
    }

    /** Turns the swing that the hero is in into a spring. */
    void launch(Step step) {
        HeroState hero = step.hero;
        Vector3 launch = hero.launch.set(hero.pivot).sub(hero.position).nor();
        Level.direction(hero.velocity, hero.facing, travel);
        float speed = Level.length(hero.velocity);
        // Late in a swing the line points backwards, and to a low anchor it points down. Nobody wants to go either way.
        if (Level.dot(travel, step.stick) >= 0) {
            launch.mulAdd(travel, Math.max(0, -launch.dot(travel)));
            launch.mulAdd(travel, tuning.carry() * speed / tuning.speed());
        }
        launch.y = Math.max(launch.y, FLATTEST);
        launch.setLength(Math.min(maxSpeed, Math.max(tuning.speed(), hero.velocity.len())));
        hero.enter(Stance.SPRING);
        hero.webbed = true;
        hero.lineTaut = true;
        step.report(Event.Kind.SPRING, hero.anchorPoint, launch.len());
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        if (hero.stanceSeconds() <= tuning.lineSeconds()) {
            hero.velocity.add(change.set(hero.launch).sub(hero.velocity).limit(tuning.pull() * Ticks.SECONDS));
            return;
        }
        hero.webbed = false;
        hero.lineTaut = false;
        fall.steer(step);
        if (hero.stanceSeconds() >= tuning.seconds()) {
            hero.enter(Stance.AIR);
        }
    }
}
