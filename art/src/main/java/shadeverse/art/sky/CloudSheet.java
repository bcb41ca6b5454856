package shadeverse.art.sky;

import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/** A repeating sheet of cloud seen from below: density in red, its slope in green and blue, and cirrus in alpha. */
public final class CloudSheet {
    public static final int PIXELS = 512;

    private static final int BLOTCHES = 6;

    /** Slope is measured over this many pixels each way, which is about how far light gets into a cloud. */
    private static final int SLOPE_SPAN = 4;

    private CloudSheet() {}

    public static int[] paint() {
        float[] density = new float[PIXELS * PIXELS];
        for (int i = 0; i < density.length; i++) {
            float x = (float) (i % PIXELS) / PIXELS;
            float y = (float) (i / PIXELS) / PIXELS;
            float banks = Noise.tiling(x * 3, y * 2, 3, 2);
            density[i] =
                    0.25f * banks + 0.75f * Noise.fractal(x * BLOTCHES * 2, y * BLOTCHES, BLOTCHES * 2, BLOTCHES, 5);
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

    private static float at(float[] field, int column, int row) {
        return field[(row & (PIXELS - 1)) * PIXELS + (column & (PIXELS - 1))];
    }
}
