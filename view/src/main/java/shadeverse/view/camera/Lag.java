package shadeverse.view.camera;

import com.badlogic.gdx.math.Vector3;

/**
 * The camera's weight. It trails a change of velocity and then catches up, so a spring throws the hero into the picture
 * and a kerb does not jolt it. At a steady velocity there is no lag, so speed alone never shrinks the hero.
 */
final class Lag {
    private static final float CATCH_UP_RATE = 9;

    /** The lag nears this many metres and never reaches it. */
    private static final float LONGEST = 0.7f;

    private final Vector3 velocity = new Vector3();
    private final Vector3 lag = new Vector3();

    void reset() {
        velocity.setZero();
        lag.setZero();
    }

    /** A critically damped spring, given how far the hero moved in {@code seconds}. */
    void follow(Vector3 moved, float seconds) {
        float share = Easing.share(CATCH_UP_RATE, seconds);
        velocity.scl(1 - share).mulAdd(moved, share / seconds);
        lag.mulAdd(velocity, seconds).sub(moved).scl(1 - share);
    }

    /** From the hero to the point that the camera follows. */
    Vector3 offset(Vector3 out) {
        return out.set(lag).scl(LONGEST / (float) Math.sqrt(LONGEST * LONGEST + lag.len2()));
    }
}
