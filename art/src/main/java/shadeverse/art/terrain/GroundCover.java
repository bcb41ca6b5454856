package shadeverse.art.terrain;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.StreetGrid;

/** The colours of open country, and the soft contours between them. A {@link TerrainArt.Paint} chains these. */
public final class GroundCover {
    public static final int PATH = 0xD9B988;

    private static final int SAND = 0xF2DDAE;
    private static final int WARM_SAND = 0xE6C896;
    private static final int WET_SAND = 0xB0956F;
    private static final int SHALLOW_BED = 0xD8CCA0;
    private static final int DEEP_BED = 0x86A292;
    private static final int ROCK = 0x9A9088;
    private static final int PALE_ROCK = 0xC2AE96;

    private GroundCover() {}

    /** From 0 to 1, in patches about this many metres across. */
    public static float patches(float x, float z, float metres) {
        float noise = Noise.fractal((x + 2000) / metres, (z + 2000) / metres, 256, 256, 2);
        return MathUtils.clamp(0.5f + 2.2f * (noise - 0.5f), 0, 1);
    }

    /** Broad patches that run from the lush tone through the fresh one to the dry. */
    public static int grass(float x, float z, int lush, int fresh, int dry) {
        float dryness = patches(x, z, 24);
        return dryness < 0.5f ? Pixels.mix(lush, fresh, 2 * dryness) : Pixels.mix(fresh, dry, 2 * dryness - 1);
    }

    /** Dry above the reach of the waves, dark and wet at the waterline, and paler again under water. */
    public static int sand(float x, float y, float z) {
        float above = y - StreetGrid.SEA_LEVEL;
        float tone = patches(x, z, 13);
        if (above > 0) {
            return Pixels.mix(WET_SAND, Pixels.mix(SAND, WARM_SAND, tone), Ramps.smooth(0.2f, 0.65f, above));
        }
        int bed = Pixels.mix(SHALLOW_BED, DEEP_BED, Ramps.smooth(2, 16, 5 * tone - above));
        return Pixels.mix(WET_SAND, bed, Ramps.smooth(0, 0.9f, -above));
    }

    /** Turns the ground to sand below about this many metres above the water, along a wandering line. */
    public static int shore(int ground, float x, float y, float z, float beachTop) {
        float above = y - StreetGrid.SEA_LEVEL + 0.6f * (patches(x, z, 7) - 0.5f);
        return Pixels.mix(sand(x, y, z), ground, Ramps.smooth(beachTop - 0.3f, beachTop + 0.3f, above));
    }

    /** Wears the ground to a path. The distance is from the path's edge, and negative on it. */
    public static int path(int ground, float x, float z, float distance) {
        return Pixels.mix(PATH, ground, Ramps.smooth(-0.8f, 1.2f, distance + patches(x, z, 5) - 0.5f));
    }

    /** Bares the rock where the ground is too steep for anything to grow. */
    public static int rock(int ground, float x, float z, float steepness) {
        float tone = patches(x, z, 9);
        return Pixels.mix(
                ground, Pixels.mix(ROCK, PALE_ROCK, tone), Ramps.smooth(0.75f, 1.15f, steepness + 0.2f * tone));
    }
}
