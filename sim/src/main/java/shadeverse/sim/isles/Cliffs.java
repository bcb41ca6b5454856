package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.realm.Terrain;

/** The crags of Jungle Island: a horseshoe round the lake, peaks behind it, and sea stacks that lead to it. */
public final class Cliffs {
    /** The river pours off the middle of its west face. */
    public static final Crag FALL = crag(46, 5, 52, 54, -12, 37);

    /** The spring is on top, and spills down its west face onto {@link #FALL}. */
    public static final Crag SPRING = crag(61, 5, 34, 34, 30, 57);

    public static final Crag HEADLAND = crag(-80, -124, 34, 32, -10, 19);

    /** A sea stack that carries {@link #PERCH}. */
    static final Crag LOOKOUT = crag(-168, -84, 13, 13, -24, 21);

    /** The pinnacle from which the whole island is seen. It is narrow, so that it hides little. */
    static final Crag PERCH = crag(-165, -84, 4, 4, 20, 30);

    /** The rock at the outlet of the lake from which the waterfall is seen. */
    static final Crag LEDGE = crag(-39, 13, 4.4f, 4.4f, -8, 1.4f);

    /** Towers as x and z from the island's middle, a width and a height. Neighbours are one swing apart. */
    private static final float[] TOWERS = {
        // The horseshoe and the peaks.
        22,
        -36,
        38,
        62,
        20,
        48,
        40,
        55,
        -14,
        -54,
        24,
        44,
        -20,
        66,
        25,
        39,
        88,
        -4,
        44,
        104,
        62,
        -60,
        38,
        82,
        66,
        62,
        40,
        74,
        126,
        -44,
        40,
        52,
        124,
        44,
        44,
        46,
        22,
        120,
        34,
        48,
        16,
        -126,
        30,
        50,
        // Stacks round the west coast.
        -136,
        -142,
        17,
        44,
        -196,
        -22,
        20,
        52,
        -188,
        52,
        16,
        41,
        -140,
        116,
        21,
        56,
        -70,
        168,
        18,
        42,
        // Stacks that lead to the city.
        -16,
        -186,
        21,
        58,
        42,
        -226,
        18,
        50,
        2,
        -274,
        20,
        55,
        58,
        -320,
        16,
        46,
        22,
        -372,
        18,
        42,
        // The legs of an arch.
        -112,
        -204,
        17,
        49,
        -72,
        -204,
        19,
        43
    };

    private static final Crag ARCH = crag(-92, -204, 42, 11, 20, 29);

    private Cliffs() {}

    static List<Crag> all(Terrain terrain, RandomXS128 random) {
        List<Crag> crags = new ArrayList<>(List.of(FALL, SPRING, HEADLAND, LOOKOUT, PERCH, LEDGE, ARCH));
        for (int i = 0; i < TOWERS.length; i += 4) {
            float x = TOWERS[i];
            float z = TOWERS[i + 1];
            float width = TOWERS[i + 2];
            float top = TOWERS[i + 3];
            float depth = width * (0.86f + 0.24f * random.nextFloat());
            float shoulder = top * (0.48f + 0.16f * random.nextFloat());
            float foot = Math.min(-12, terrain.height(JungleLand.X + x, JungleLand.Z + z) - 6);
            float east = random.nextBoolean() ? 0.1f : -0.1f;
            float south = random.nextBoolean() ? 0.1f : -0.1f;
            crags.add(crag(x, z, width, depth, foot, shoulder));
            float neck = width > 24 ? MathUtils.lerp(shoulder, top, 0.62f) : top;
            crags.add(crag(x + east * width, z + south * depth, 0.74f * width, 0.72f * depth, shoulder - 2, neck));
            if (neck < top) {
                crags.add(crag(x, z + 1.8f * south * depth, 0.44f * width, 0.46f * depth, neck - 2, top + 4));
            }
            // No buttress may stand in the lake.
            if (i % 12 != 4 && Vector2.len(x, z) > 50) {
                float step = shoulder * (0.4f + 0.25f * random.nextFloat());
                crags.add(crag(x - 4.2f * east * width, z - 3 * south * depth, width / 2, depth * 0.55f, foot, step));
            }
        }
        return crags;
    }

    private static Crag crag(float x, float z, float width, float depth, float bottom, float top) {
        return new Crag(JungleLand.X + x, JungleLand.Z + z, width, depth, bottom, top);
    }
}
