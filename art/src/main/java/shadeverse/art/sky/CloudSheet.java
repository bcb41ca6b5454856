package shadeverse.art.sky;

import shadeverse.art.paint.Noise;
import shadeverse.art.paint.NoiseRows;
import shadeverse.art.paint.Pixels;

/** A repeating sheet of cloud seen from below: density in red, its slope in green and blue, and cirrus in alpha. */
public final class CloudSheet {
    public static final int PIXELS = 512;

    private static final int BLOTCHES = 8;

    /** Slope is measured over this many pixels each way, which is about how far light gets into a cloud. */
    private static final int SLOPE_SPAN = 4;

    private CloudSheet() {}

    public static int[] paint() {
        float[] density = density();
        int[] pixels = new int[density.length];
        for (int row = 0; row < PIXELS; row++) {
            paintRow(density, row, pixels);
        }
        return pixels;
    }

    private static void paintRow(float[] density, int row, int[] pixels) {
        for (int column = 0; column < PIXELS; column++) {
            int i = row * PIXELS + column;
            float slopeX = at(density, column + SLOPE_SPAN, row) - at(density, column - SLOPE_SPAN, row);
            float slopeY = at(density, column, row + SLOPE_SPAN) - at(density, column, row - SLOPE_SPAN);
            float combed = (float) column / PIXELS * 14 + 2.5f * density[i];
            float cirrus = Noise.fractal(combed, (float) row / PIXELS * 3, 14, 3, 3);
            pixels[i] = Pixels.pack(density[i], 0.5f + 1.6f * slopeX, 0.5f + 1.6f * slopeY, cirrus);
        }
    }

    /** Broad banks, with billows on them: folding noise about its middle gives round tops and sharp clefts. */
    private static float[] density() {
        float[] density = new float[PIXELS * PIXELS];
        addOctave(density, BLOTCHES, 0.533f, false);
        addOctave(density, 2 * BLOTCHES, 0.267f, false);
        float strength = 0.16f;
        for (int across = 4 * BLOTCHES; across <= PIXELS / 4; across *= 2) {
            addOctave(density, across, strength, true);
            strength *= 0.55f;
        }
        return density;
    }

    private static void addOctave(float[] density, int across, float strength, boolean folded) {
        NoiseRows rows = new NoiseRows(PIXELS, across, across);
        for (int row = 0; row < PIXELS; row++) {
            float[] noise = rows.row(row);
            for (int column = 0; column < PIXELS; column++) {
                density[row * PIXELS + column] += strength * (folded ? Math.abs(2 * noise[column] - 1) : noise[column]);
            }
        }
    }

    private static float at(float[] field, int column, int row) {
        return field[(row & (PIXELS - 1)) * PIXELS + (column & (PIXELS - 1))];
    }
}
