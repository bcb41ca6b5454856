package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.sim.Dice;

/** A picture of cloud's thickness, which wraps from side to side. Cumulus is billows that carry smaller billows. */
final class Billows {
    final float[] thickness;
    private final int width;
    private final int height;
    private final Dice dice;

    /** Both sizes are powers of two. */
    Billows(int width, int height, Dice dice) {
        this.width = width;
        this.height = height;
        this.dice = dice;
        thickness = new float[width * height];
    }

    /** Seen from the side: a sphere that is cut flat below {@code base}, with children on its top. */
    void tower(float x, float y, float radius, float base) {
        billow(x, y, 0, radius, base, 190, 2);
    }

    /** Seen from below: children all round, and it wraps from top to bottom too. */
    void puff(float x, float y, float radius) {
        billow(x, y, 0, radius, Float.NEGATIVE_INFINITY, 350, 2);
    }

    private void billow(float x, float y, float depth, float radius, float base, float lastDegrees, int generations) {
        for (int row = (int) (y - radius) - 1; row < y + radius; row++) {
            float aboveBase = MathUtils.clamp((row - base) / 7, 0, 1);
            for (int column = (int) (x - radius) - 1; column <= x + radius; column++) {
                float inside = radius * radius - (column - x) * (column - x) - (row - y) * (row - y);
                if (inside > 0 && (row < height - 2 || base < 0)) {
                    int at = (row & (height - 1)) * width + (column & (width - 1));
                    thickness[at] = Math.max(thickness[at], (depth + (float) Math.sqrt(inside)) * aboveBase);
                }
            }
        }
        for (int child = 0; generations > 0 && child < 6; child++) {
            float angle = dice.between(-10, lastDegrees);
            float out = dice.between(0.55f, 0.95f);
            billow(
                    x + MathUtils.cosDeg(angle) * radius * out,
                    y + MathUtils.sinDeg(angle) * radius * out,
                    (depth + radius) * (0.95f - out),
                    radius * dice.between(0.3f, 0.55f),
                    base,
                    lastDegrees,
                    generations - 1);
        }
    }
}
