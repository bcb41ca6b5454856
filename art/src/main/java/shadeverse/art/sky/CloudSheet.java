package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.NoiseRows;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Dice;

/** A repeating sheet of cloud seen from below: density in red, its slope in green and blue, and cirrus in alpha. */
public final class CloudSheet {
    public static final int PIXELS = 512;

    private static final int BLOTCHES = 8;
    private static final int CLOUDS_ACROSS = 5;

    /** A clear sky shows no density below this: see clouds.glsl. */
    private static final float CLEAR_BELOW = 0.57f;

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

    /** Fair-weather cumulus over a thinner layer, which shows only as the sky clouds over. */
    private static float[] density() {
        float[] density = layer();
        float[] cumulus = cumulus();
        for (int i = 0; i < density.length; i++) {
            float thin = Math.min(density[i], 0.35f + 0.3f * density[i]);
            float heaped = CLEAR_BELOW + 0.016f * cumulus[i] + 0.12f * (density[i] - 0.5f);
            density[i] = cumulus[i] > 0 ? Math.max(thin, heaped) : thin;
        }
        return density;
    }

    /** Each cloud is a ring of puffs round a larger one, one to a cell of a grid so that none merge. */
    private static float[] cumulus() {
        Dice dice = new Dice(4);
        Billows billows = new Billows(PIXELS, PIXELS, dice);
        for (int cloud = 0; cloud < CLOUDS_ACROSS * CLOUDS_ACROSS; cloud++) {
            int row = cloud / CLOUDS_ACROSS;
            float x = (cloud % CLOUDS_ACROSS + row % 2 / 2f + dice.between(0, 0.5f)) * PIXELS / CLOUDS_ACROSS;
            float y = (row + dice.between(0, 0.5f)) * PIXELS / CLOUDS_ACROSS;
            float size = dice.between(9, 22);
            billows.puff(x, y, size);
            for (int i = 0; i < 5; i++) {
                float degrees = 72 * i + dice.between(-30, 30);
                float out = size * dice.between(0.7f, 1.3f);
                billows.puff(
                        x + out * MathUtils.cosDeg(degrees),
                        y + out * MathUtils.sinDeg(degrees),
                        size * dice.between(0.4f, 0.75f));
            }
        }
        return billows.thickness;
    }

    /** Broad banks, with billows on them: folding noise about its middle gives round tops and sharp clefts. */
    private static float[] layer() {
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
