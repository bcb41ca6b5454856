package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.realm.Terrain;

/** The crags of Jungle Island: a horseshoe round the lake, peaks behind it, and sea stacks that lead to it. */
public final class Cliffs {
    /** The river pours off the middle of its west face. */
    public static final Crag FALL = crag(46, 5, 52, 54, -12, 37);

    /** The spring is on top, and spills down its west face onto {@link #FALL}. */
    public static final Crag SPRING = crag(61, 5, 34, 34, 30, 57);

    public static final Crag HEADLAND = crag(-80, -124, 34, 32, -10, 19);

    /** A sea stack that carries {@link #PERCH}. */
    public static final Crag LOOKOUT = crag(-168, -84, 13, 13, -24, 21);

    /** The pinnacle from which the whole island is seen. It is narrow, so that it hides little. */
    public static final Crag PERCH = crag(-165, -84, 4, 4, 20, 30);

    /** The rock at the outlet of the lake from which the waterfall is seen. */
    public static final Crag LEDGE = crag(-39, 13, 4.4f, 4.4f, -8, 1.4f);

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

    private static final Crag ARCH = crag(-92, -204, 42, 9, 20, 27);

    /** Pillars that frame the two falls, and stumps at the foot of the headland. */
    private static final List<Crag> JAMBS = List.of(
            crag(22, -10, 12, 13, -12, 30),
            crag(23, 20, 13, 13, -12, 44),
            crag(16, -17, 9, 9, -12, 13),
            crag(17, 25, 8, 9, -12, 19),
            crag(46, -7, 10, 11, 30, 49),
            crag(47, 17, 11, 11, 30, 64),
            crag(-98, -117, 10, 10, -10, 12),
            crag(-93, -108, 8, 8, -10, 5),
            crag(-97, -135, 11, 11, -10, 15));

    /** The heights of the pillars round a tower, as shares of its own. No two neighbours are alike. */
    private static final float[] PILLARS = {0.84f, 0.36f, 0.66f, 0.24f, 0.75f, 0.48f};

    private Cliffs() {}

    static List<Crag> all(Terrain terrain, Dice random) {
        List<Crag> crags = new ArrayList<>(List.of(FALL, SPRING, HEADLAND, LOOKOUT, PERCH, LEDGE, ARCH));
        crags.addAll(JAMBS);
        for (int i = 0; i < TOWERS.length; i += 4) {
            float foot = Math.min(-12, terrain.height(JungleLand.X + TOWERS[i], JungleLand.Z + TOWERS[i + 1]) - 6);
            tower(crag(TOWERS[i], TOWERS[i + 1], TOWERS[i + 2], TOWERS[i + 2], foot, TOWERS[i + 3]), random, crags);
        }
        return crags;
    }

    /** Fills the space of a crag with a core and the pillars that lean on it, so that it narrows unevenly to its top. */
    private static void tower(Crag space, Dice random, List<Crag> into) {
        boolean broad = space.width() > 26;
        float core = space.width() * (broad ? 0.68f : 0.6f);
        float shoulder = space.top() * (broad ? 0.86f : 1);
        into.add(new Crag(space.x(), space.z(), core, core * random.between(0.92f, 1.1f), space.bottom(), shoulder));
        float degrees = random.between(0, 360);
        Vector2 way = new Vector2(MathUtils.cosDeg(degrees), MathUtils.sinDeg(degrees));
        if (broad) {
            into.add(beside(space, way, 0.2f * core, 0.46f * core, shoulder - 1, space.top() + 6));
        }
        int pillars = broad ? PILLARS.length : 3;
        for (int i = 0; i < pillars; i++) {
            degrees += 360f / pillars + random.between(-14, 14);
            way.set(MathUtils.cosDeg(degrees), MathUtils.sinDeg(degrees));
            float width = space.width() * (broad ? 0.3f : 0.42f) * random.between(0.9f, 1.35f);
            float top = shoulder * PILLARS[i] * random.between(0.88f, 1.08f);
            float out = 0.5f * core + width * (0.42f - 0.5f * PILLARS[i]);
            into.add(beside(space, way, out, width, space.bottom(), top));
        }
    }

    private static Crag beside(Crag middle, Vector2 way, float out, float width, float bottom, float top) {
        return new Crag(middle.x() + way.x * out, middle.z() + way.y * out, width, width, bottom, top);
    }

    private static Crag crag(float x, float z, float width, float depth, float bottom, float top) {
        return new Crag(JungleLand.X + x, JungleLand.Z + z, width, depth, bottom, top);
    }
}
