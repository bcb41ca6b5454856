package shadeverse.art.hero;

import com.badlogic.gdx.math.MathUtils;

/**
 * The curves that the heroes move on. They are polynomials: in the browser each call of Math's sine or exponential
 * allocates, and the table behind MathUtils' sine is too coarse for slow movement.
 */
public final class Ease {
    private Ease() {}

    /** The share of a gap to close in one step, so that it shrinks by e every {@code lag} at any frame rate. */
    public static float toward(float lag, float seconds) {
        float x = seconds / lag;
        return 1 - 1 / (1 + x * (1 + x * (1 / 2f + x * (1 / 6f + x / 24))));
    }

    /** The sine of an angle in whole turns, to five decimals. */
    public static float sin(float turns) {
        // Fold into the quarter turn on each side of zero, where five terms of the series are enough.
        float ahead = turns + 0.25f - (float) Math.floor(turns + 0.25f);
        float x = MathUtils.PI2 * (ahead < 0.5f ? ahead - 0.25f : 0.75f - ahead);
        float xx = x * x;
        return x * (1 - xx * (1f / 6 - xx * (1f / 120 - xx * (1f / 5040 - xx * (1f / 362_880)))));
    }

    public static float cos(float turns) {
        return sin(turns + 0.25f);
    }
}
