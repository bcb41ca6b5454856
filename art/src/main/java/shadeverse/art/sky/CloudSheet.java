package shadeverse.art.sky;

import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/** A repeating sheet of cloud seen from below: density in red, its slope in green and blue, and cirrus in alpha. */
public final class CloudSheet {
    public static final int PIXELS = 512;

    private static final int BLOTCHES = 8;

    /** Slope is measured over this many pixels each way, which is about how far light gets into a cloud. */
    private static final int SLOPE_SPAN = 4;

    private CloudSheet() {}

    public static int[] paint() {
        float[] density = new float[PIXELS * PIXELS];
        for (int row = 0; row < PIXELS; row++) {
            for (int column = 0; column < PIXELS; column++) {
                density[row * PIXELS + column] = densityAt((float) column / PIXELS, (float) row / PIXELS);
            }
        }
        int[] pixels = new int[density.length];
        for (int i = 0; i < pixels.length; i++) {
            int column = i % PIXELS;
            int row = i / PIXELS;
            float slopeX = at(density, column + SLOPE_SPAN, row) - at(density, column - SLOPE_SPAN, row);
            float slopeY = at(density, column, row + SLOPE_SPAN) - at(density, column, row - SLOPE_SPAN);
            float combed = (float) column / PIXELS * 14 + 2.5f * density[i];
            float cirrus = Noise.fractal(combed, (float) row / PIXELS * 3, 14, 3, 3);
            pixels[i] = Pixels.pack(density[i], 0.5f + 1.6f * slopeX, 0.5f + 1.6f * slopeY, cirrus);
        }
        return pixels;
    }

    /** Broad banks, with billows on them: folding noise about its middle gives round tops and sharp clefts. */
    private static float densityAt(float x, float y) {
        float density = 0.8f * Noise.fractal(x * BLOTCHES, y * BLOTCHES, BLOTCHES, BLOTCHES, 2);
        float strength = 0.16f;
        for (int across = 4 * BLOTCHES; across <= PIXELS / 4; across *= 2) {
            density += strength * Math.abs(2 * Noise.tiling(x * across, y * across, across, across) - 1);
            strength *= 0.55f;
        }
        return density;
    }

    private static float at(float[] field, int column, int row) {
        return field[(row & (PIXELS - 1)) * PIXELS + (column & (PIXELS - 1))];
    }
}
