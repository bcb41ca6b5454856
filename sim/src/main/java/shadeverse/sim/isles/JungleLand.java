package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.StreetGrid;

/** The lie of Jungle Island: slopes that rise to the cliffs, and the lake and river that are cut into them. */
public final class JungleLand {
    public static final float X = -300;
    public static final float Z = 720;
    public static final Coast COAST = new Coast(X, Z, 146);

    public static final float LAKE_X = X - 4;
    public static final float LAKE_Z = Z + 5;
    public static final float LAKE_RADIUS = 28;
    public static final float LAKE_DEPTH = 7.5f;
    public static final float RIVER_DEPTH = 4.2f;

    private static final float RIVER_HALF_WIDTH = 9;
    private static final float RIVER_BEND = 22;
    private static final float RIVER_WAVE = 31;

    /** The clearings, as x and z from the island's middle and a radius. */
    private static final float[] MEADOWS = {-58, -26, 36, -96, -58, 32, -72, 66, 27, -52, -92, 22};

    private JungleLand() {}

    /** The middle of the river, which runs west from the lake. */
    public static float riverZ(float x) {
        return LAKE_Z + RIVER_BEND * MathUtils.sin(riverPhase(x));
    }

    /** Metres from the edge of the lake or the river. It is negative in them. */
    public static float fromFreshWater(float x, float z) {
        return Math.min(fromLake(x, z), fromRiver(x, z));
    }

    /** Metres from the edge of the trail, which winds from the lake to the lighthouse. */
    public static float fromTrail(float x, float z) {
        float north = MathUtils.clamp(Z - z, 14, 112);
        return Vector2.dst(x, z, X - 34 - 0.36f * north + 7 * MathUtils.sin(north / 11), Z - north) - 1.4f;
    }

    /** From 1 in a clearing to 0 in the forest. */
    public static float clearing(float x, float z) {
        float most = 0;
        for (int i = 0; i < MEADOWS.length; i += 3) {
            float out = Vector2.dst(x, z, X + MEADOWS[i], Z + MEADOWS[i + 1]);
            most = Math.max(most, Ramps.smooth(MEADOWS[i + 2] + 6, MEADOWS[i + 2] - 8, out));
        }
        return most;
    }

    static float height(float x, float z) {
        float knolls = 3 + 2.2f * MathUtils.sin(x / 19 + 1) * MathUtils.sin(z / 23);
        float scree = 27 * Ramps.smooth(125, 25, Vector2.dst(x, z, X + 62, Z + 8));
        float land = COAST.height(x, z, knolls + scree);
        float lake = channel(fromLake(x, z), LAKE_DEPTH, 14);
        return Math.min(land, Math.min(lake, channel(fromRiver(x, z), RIVER_DEPTH, 4)));
    }

    /** A bed that is level from {@code shelf} metres out, a strand, and a bank that steepens behind it. */
    private static float channel(float fromEdge, float depth, float shelf) {
        float above =
                fromEdge < 0 ? -depth * Math.min(1, -fromEdge / shelf) : 0.3f * fromEdge + 0.008f * fromEdge * fromEdge;
        return StreetGrid.SEA_LEVEL + above;
    }

    private static float fromLake(float x, float z) {
        return Vector2.dst(x, z, LAKE_X, LAKE_Z) - LAKE_RADIUS;
    }

    private static float fromRiver(float x, float z) {
        float along = Math.min(x, LAKE_X - LAKE_RADIUS / 2);
        float slope = RIVER_BEND / RIVER_WAVE * MathUtils.cos(riverPhase(along));
        return Vector2.len(x - along, (z - riverZ(along)) / Vector2.len(1, slope)) - RIVER_HALF_WIDTH;
    }

    private static float riverPhase(float x) {
        return (LAKE_X - LAKE_RADIUS / 2 - x) / RIVER_WAVE;
    }
}
