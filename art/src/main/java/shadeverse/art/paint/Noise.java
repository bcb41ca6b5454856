package shadeverse.art.paint;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;

/** Repeatable randomness from coordinates. Every result is between 0 and 1. */
public final class Noise {
    private Noise() {}

    public static float hash(int x, int y) {
        int bits = x * 0x27D4EB2D + y * 0x165667B1 + 0x3C6EF372;
        bits = (bits ^ bits >>> 15) * 0x2C1B3C6D;
        bits = (bits ^ bits >>> 12) * 0x297A2D39;
        return (bits >>> 8) / (float) (1 << 24);
    }

    /** Smooth noise with one blotch a unit, which repeats after the given periods. x and y are not negative. */
    public static float tiling(float x, float y, int periodX, int periodY) {
        int left = (int) x % periodX;
        int right = left + 1 == periodX ? 0 : left + 1;
        return MathUtils.lerp(column(left, y, periodX, periodY), column(right, y, periodX, periodY), ease(x - (int) x));
    }

    /** That noise where x is a whole number. */
    static float column(int x, float y, int periodX, int periodY) {
        int below = (int) y % periodY;
        int above = below + 1 == periodY ? 0 : below + 1;
        // The period is part of the key, so that octaves do not echo each other.
        int key = x + periodX * 1031;
        return MathUtils.lerp(hash(key, below), hash(key, above), ease(y - (int) y));
    }

    /** Octaves of {@link #tiling} noise, each twice as fine and half as strong. */
    public static float fractal(float x, float y, int periodX, int periodY, int octaves) {
        float sum = 0;
        for (int octave = 0; octave < octaves; octave++) {
            int scale = 1 << octave;
            sum += tiling(x * scale, y * scale, periodX * scale, periodY * scale) / scale;
        }
        return sum / (2 - 2f / (1 << octaves));
    }

    static float ease(float share) {
        return Interpolation.smooth.apply(share);
    }
}
