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

    /** In a fight it may be longer, so that a lunge darts across the picture and the camera eases after it. */
    private static final float LONGEST_IN_A_FIGHT = 12;

    /** The picture is not as tall as it is wide, and has less room below the hero than above. */
    private static final float TALLEST = 2;

    private static final float DEEPEST = 0.7f;

    private static final float FIGHT_CATCH_UP_RATE = 13;
    private static final float LOOSENING_RATE = 12;
    private static final float TIGHTENING_RATE = 1.5f;

    private final Vector3 velocity = new Vector3();
    private final Vector3 lag = new Vector3();
    private float longest = LONGEST;

    void reset() {
        longest = LONGEST;
        velocity.setZero();
        lag.setZero();
    }

    /**
     * A critically damped spring, given how far the hero moved in {@code seconds}.
     *
     * @param darting whether he is in a strike or a dodge, whose speed will not last and so is not matched
     */
    void follow(Vector3 moved, boolean darting, boolean fighting, float seconds) {
        boolean loose = darting || fighting;
        longest = Easing.towards(
                longest, loose ? LONGEST_IN_A_FIGHT : LONGEST, loose ? LOOSENING_RATE : TIGHTENING_RATE, seconds);
        float share = Easing.share(loose ? FIGHT_CATCH_UP_RATE : CATCH_UP_RATE, seconds);
        velocity.scl(1 - share).mulAdd(moved, darting ? 0 : share / seconds);
        lag.mulAdd(velocity, seconds).sub(moved).scl(1 - share);
    }

    /** From the hero to the point that the camera follows. */
    Vector3 offset(Vector3 out) {
        out.set(lag).scl(longest / (float) Math.sqrt(longest * longest + lag.len2()));
        float tallest = out.y > 0 ? DEEPEST : TALLEST;
        out.y *= tallest / (float) Math.sqrt(tallest * tallest + out.y * out.y);
        return out;
    }
}
