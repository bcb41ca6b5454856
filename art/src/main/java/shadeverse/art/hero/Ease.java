package shadeverse.art.hero;

import com.badlogic.gdx.math.MathUtils;

/** The two curves that all of the heroes' blending is made of. */
public final class Ease {
    private Ease() {}

    /** Rises smoothly from 0 at {@code from} to 1 at {@code to}, which may be the lower of the two. */
    public static float between(float from, float to, float value) {
        float t = MathUtils.clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** The share of a gap to close in one step, so that it shrinks by e every {@code lag} at any frame rate. */
    public static float toward(float lag, float seconds) {
        return 1 - (float) Math.exp(-seconds / lag);
    }
}
