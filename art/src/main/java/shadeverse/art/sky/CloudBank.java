package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Dice;

/**
 * Half the horizon's cumulus. Real cumulus has a flat base under a heap of billows.
 * Red and green hold the normal, blue the thickness and alpha the cover.
 */
public final class CloudBank {
    public static final int WIDTH = 1024;
    public static final int HEIGHT = 128;

    private static final int CLOUDS = 9;

    private final Dice dice = new Dice(11);
    private final Billows billows = new Billows(WIDTH, HEIGHT, dice);
    private final float[] thickness = billows.thickness;

    private CloudBank() {}

    public static int[] paint() {
        CloudBank bank = new CloudBank();
        for (int cloud = 0; cloud < CLOUDS; cloud++) {
            float size = cloud % 3 == 0 ? bank.dice.between(21, 27) : bank.dice.between(9, 16);
            bank.heap((cloud + bank.dice.between(0, 0.7f)) * WIDTH / CLOUDS, bank.dice.between(8, 30), size);
        }
        return bank.shade();
    }

    private void heap(float x, float base, float size) {
        for (int i = -4; i <= 4; i++) {
            float radius = size * (1 - 0.18f * Math.abs(i)) * dice.between(0.7f, 1.05f);
            billows.tower(
                    x + i * size * dice.between(0.62f, 0.8f), base + radius * dice.between(0.3f, 0.8f), radius, base);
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
}
