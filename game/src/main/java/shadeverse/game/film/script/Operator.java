package shadeverse.game.film.script;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;

/**
 * Keeps a camera on its subject as a person would. It follows any steady speed exactly, but takes a moment over a
 * lunge or the bottom of a swing, so that the subject moves in the frame. It works in ticks, so frame rates agree.
 */
final class Operator {
    /** Of the spring that draws the aim to the subject, in radians a second. It is critically damped. */
    private static final float STIFFNESS = 9;

    private final Vector3 before = new Vector3();
    private final Vector3 aim = new Vector3();
    private final Vector3 velocity = new Vector3();
    private final Vector3 miss = new Vector3();
    private int ticks;

    void follow(Vector3 subject) {
        before.set(aim);
        // Two sightings give the speed to start from.
        if (ticks++ < 2) {
            velocity.set(subject).sub(aim).scl(Ticks.PER_SECOND);
            aim.set(subject);
            return;
        }
        miss.set(subject).sub(aim.mulAdd(velocity, Ticks.SECONDS));
        aim.mulAdd(miss, 2 * STIFFNESS * Ticks.SECONDS);
        velocity.mulAdd(miss, STIFFNESS * STIFFNESS * Ticks.SECONDS);
    }

    Vector3 aim(float alpha, Vector3 out) {
        return out.set(before).lerp(aim, alpha);
    }
}
