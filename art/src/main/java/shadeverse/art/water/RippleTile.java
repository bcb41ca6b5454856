package shadeverse.art.water;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Dice;

/** A repeating patch of water: its slopes in red and green, the lace of foam in blue, and caustics in alpha. */
public final class RippleTile {
    public static final int PIXELS = 256;

    /** The refractive index of water. */
    public static final float INDEX = 1.333f;

    /** The stored brightness of a bed that gets as much light as it would under flat water. */
    public static final float EVEN_LIGHT = 0.2f;

    private static final int MASK = PIXELS - 1;
    private static final int RAYS_IN_PIXEL = 2;

    /** The bed lies this many pixels down, which is just past where the ripples first focus. */
    private static final float BED_DEPTH = 170;

    /** The slopes of a sum of sines that each fit the tile a whole number of times. */
    private static final class Slopes {
        final float[] east = new float[PIXELS * PIXELS];
        final float[] south = new float[PIXELS * PIXELS];

        static Slopes of(int waves, float fewestCycles, float mostCycles, float spread, float steepness) {
            Slopes slopes = new Slopes();
            Dice random = new Dice(waves);
            float[] cosines = new float[PIXELS];
            for (int i = 0; i < PIXELS; i++) {
                cosines[i] = MathUtils.cos(MathUtils.PI2 * i / PIXELS) * steepness / (float) Math.sqrt(waves);
            }
            for (int wave = 0; wave < waves; wave++) {
                float share = (float) wave / waves;
                float cycles = fewestCycles + (mostCycles - fewestCycles) * share * share;
                float heading = -1.1f + spread * (wave * 0.618034f % 1 - 0.5f);
                slopes.add(cosines, cycles, MathUtils.cos(heading), MathUtils.sin(heading), random.nextInt(PIXELS));
            }
            return slopes;
        }

        private void add(float[] cosines, float cycles, float x, float z, int phase) {
            int perColumn = Math.round(cycles * x);
            int perRow = Math.round(cycles * z);
            for (int i = 0; i < east.length; i++) {
                float slope = cosines[(perColumn * i + perRow * (i / PIXELS) + phase) & MASK];
                east[i] += slope * x;
                south[i] += slope * z;
            }
        }
    }

    private RippleTile() {}

    public static int[] paint() {
        Slopes ripples = Slopes.of(64, 4, 44, 2.6f, 0.34f);
        float[] light = caustics(Slopes.of(19, 4, 11, MathUtils.PI, 0.27f));
        int[] pixels = new int[PIXELS * PIXELS];
        for (int i = 0; i < pixels.length; i++) {
            int column = i & MASK;
            int row = i / PIXELS;
            // Foam gathers in strands round clear holes, much as light does.
            float strands = Math.min(1, 0.5f * light[(2 * column & MASK) * PIXELS + (2 * row & MASK)]);
            float lace = 0.78f * Noise.fractal(column / 32f, row / 32f, 8, 8, 5) + 0.26f * strands;
            pixels[i] = Pixels.pack(0.5f + ripples.east[i], 0.5f + ripples.south[i], lace, EVEN_LIGHT * light[i]);
        }
        return pixels;
    }

    /** Sends rays straight down through the ripples, and counts where they land. The mean is 1. */
    private static float[] caustics(Slopes ripples) {
        float[] light = new float[PIXELS * PIXELS];
        for (int row = 0; row < PIXELS * RAYS_IN_PIXEL; row++) {
            for (int column = 0; column < PIXELS * RAYS_IN_PIXEL; column++) {
                float x = (float) column / RAYS_IN_PIXEL;
                float z = (float) row / RAYS_IN_PIXEL;
                float east = between(ripples.east, x, z);
                float south = between(ripples.south, x, z);
                float carried = BED_DEPTH * bend(east * east + south * south);
                land(light, PIXELS + x + carried * east, PIXELS + z + carried * south);
            }
        }
        return light;
    }

    /** By Snell's law, how far an upright ray moves uphill in a unit of depth, for each unit of slope. */
    static float bend(float slopeSquared) {
        float cosine = 1 / (float) Math.sqrt(1 + slopeSquared);
        float turn = (float) Math.sqrt(1 - (1 - cosine * cosine) / (INDEX * INDEX)) - cosine / INDEX;
        return turn * cosine / (1 / INDEX + turn * cosine);
    }

    private static float between(float[] field, float x, float z) {
        float sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            sum += field[cornerAt(corner, x, z)] * cornerShare(corner, x, z);
        }
        return sum;
    }

    private static void land(float[] light, float x, float z) {
        for (int corner = 0; corner < 4; corner++) {
            light[cornerAt(corner, x, z)] += cornerShare(corner, x, z) / (RAYS_IN_PIXEL * RAYS_IN_PIXEL);
        }
    }

    private static int cornerAt(int corner, float x, float z) {
        return (((int) z + (corner >> 1)) & MASK) * PIXELS + (((int) x + (corner & 1)) & MASK);
    }

    private static float cornerShare(int corner, float x, float z) {
        return Math.abs(1 - (corner & 1) - (x - (int) x)) * Math.abs(1 - (corner >> 1) - (z - (int) z));
    }
}
