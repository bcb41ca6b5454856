package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/**
 * Half the horizon's cumulus. Real cumulus has a flat base, and a top of billows that carry smaller billows, so each
 * cloud is a heap of spheres. Red and green hold the normal, blue the thickness and alpha the cover.
 */
public final class CloudBank {
    public static final int WIDTH = 1024;
    public static final int HEIGHT = 128;

    private static final int CLOUDS = 9;

    private final float[] thickness = new float[WIDTH * HEIGHT];
    private final RandomXS128 random = new RandomXS128(11);

    private CloudBank() {}

    public static int[] paint() {
        CloudBank bank = new CloudBank();
        for (int cloud = 0; cloud < CLOUDS; cloud++) {
            float size = cloud % 3 == 0 ? bank.between(21, 27) : bank.between(9, 16);
            bank.heap((cloud + bank.between(0, 0.7f)) * WIDTH / CLOUDS, bank.between(8, 30), size);
        }
        return bank.shade();
    }

    private void heap(float x, float base, float size) {
        for (int i = -4; i <= 4; i++) {
            float radius = size * (1 - 0.18f * Math.abs(i)) * between(0.7f, 1.05f);
            billow(x + i * size * between(0.62f, 0.8f), base + radius * between(0.3f, 0.8f), 0, radius, base, 2);
        }
    }

    private void billow(float x, float y, float depth, float radius, float base, int generations) {
        for (int row = Math.max(0, (int) (y - radius)); row < Math.min(HEIGHT - 2f, y + radius); row++) {
            float aboveBase = MathUtils.clamp((row - base) / 7, 0, 1);
            for (int column = (int) (x - radius) - 1; column <= x + radius; column++) {
                float inside = radius * radius - (column - x) * (column - x) - (row - y) * (row - y);
                if (inside > 0) {
                    int at = row * WIDTH + (column & (WIDTH - 1));
                    thickness[at] = Math.max(thickness[at], (depth + (float) Math.sqrt(inside)) * aboveBase);
                }
            }
        }
        for (int child = 0; generations > 0 && child < 6; child++) {
            float angle = between(-10, 190);
            float out = between(0.55f, 0.95f);
            billow(
                    x + MathUtils.cosDeg(angle) * radius * out,
                    y + MathUtils.sinDeg(angle) * radius * out,
                    (depth + radius) * (0.95f - out),
                    radius * between(0.3f, 0.55f),
                    base,
                    generations - 1);
        }
    }

    private int[] shade() {
        int[] pixels = new int[thickness.length];
        for (int i = 0; i < pixels.length; i++) {
            int column = i % WIDTH;
            int row = i / WIDTH;
            float slopeX = 0;
            float slopeY = 0;
            float around = 0;
            // Slopes over several spans, since light that has scattered inside shows the large form too.
            for (int span = 1; span <= 9; span *= 3) {
                slopeX += (at(column - span, row) - at(column + span, row)) / (span + 2);
                slopeY += (at(column, row - span) - at(column, row + span)) / (span + 2);
                around += at(column, row + span) + at(column - span, row) + at(column + span, row);
            }
            float ragged = Noise.fractal(column / 8f, row / 4f, WIDTH / 8, HEIGHT / 4, 2);
            float cover = (thickness[i] + at(column, row + 1) + at(column + 1, row)) / 3 / (2 + 7 * ragged);
            pixels[i] = Pixels.pack(0.5f + slopeX / 12, 0.5f + slopeY / 12, around / 90, cover);
        }
        return pixels;
    }

    private float at(int column, int row) {
        return thickness[MathUtils.clamp(row, 0, HEIGHT - 1) * WIDTH + (column & (WIDTH - 1))];
    }

    private float between(float least, float most) {
        return MathUtils.lerp(least, most, random.nextFloat());
    }
}
