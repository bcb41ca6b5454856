package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;

/** Free flight between verbs. The stick turns the hero's momentum and adds to it only up to a run. */
final class Fall {
    private final Tuning.Air tuning;
    private final Tuning.Jump jump;
    private final float runSpeed;
    private final OpenLane lane;

    Fall(Tuning tuning, OpenLane lane) {
        this.tuning = tuning.air();
        this.lane = lane;
        jump = tuning.jump();
        runSpeed = tuning.run().speed();
    }

    void steer(Step step) {
        Vector3 velocity = step.hero.velocity;
        velocity.y -= gravity(step.hero, velocity.y > 0) * Ticks.SECONDS;
        float speed = Level.length(velocity);
        if (speed > runSpeed) {
            Level.setLength(velocity, Level.approach(speed, runSpeed, tuning.drag()));
        }
        if (step.push == 0) {
            return;
        }
        Vector3 wish = step.hero.floating ? lane.along(step, step.stick) : step.stick;
        if (speed > runSpeed && Level.dot(velocity, wish) > -speed / 2) {
            Level.steer(velocity, wish, tuning.turning() * step.push);
        } else {
            float wanted = Math.max(runSpeed * step.push, Level.dot(velocity, wish));
            Level.approach(velocity, wish, wanted, tuning.acceleration() * step.push);
        }
    }

    /** A hero who is down only falls, and slides to a stop. */
    void limp(HeroState hero) {
        hero.velocity.y -= jump.gravityDown() * Ticks.SECONDS;
        Level.approach(hero.velocity, hero.facing, 0, hero.clearance < 0.1f ? tuning.acceleration() : tuning.drag());
    }

    /** How long until the hero is {@code drop} lower than now, if left to fall. */
    float secondsToFall(HeroState hero, float drop) {
        float up = Math.max(0, hero.velocity.y);
        float down = Math.max(0, -hero.velocity.y);
        float rising = up / gravity(hero, true);
        float height = drop + up * rising / 2;
        float gravity = gravity(hero, false);
        float falling = ((float) Math.sqrt(down * down + 2 * gravity * height) - down) / gravity;
        return rising + Math.max(falling, height / tuning.maxSpeed());
    }

    private float gravity(HeroState hero, boolean rising) {
        if (hero.diving) {
            return tuning.diveGravity();
        }
        if (hero.floating) {
            return tuning.webGravity();
        }
        return rising ? jump.gravityUp() : jump.gravityDown();
    }
}
