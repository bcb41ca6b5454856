package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.sim.Ramps;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Terrain;

/** The shore of a roundish island: a beach that shelves into the water, and a rim that meets the seabed. */
public record Coast(float x, float z, float radius) {
    private static final float BEACH_SLOPE = 0.125f;
    private static final float BEACH_WIDTH = 17;

    /** The island's patch reaches this far beyond its radius. */
    private static final float MARGIN = 50;

    public Plot plot() {
        return Plot.around(x, z, 2 * (radius + MARGIN), 2 * (radius + MARGIN));
    }

    /** Metres from the waterline towards the middle. It is negative at sea. */
    public float inland(float atX, float atZ) {
        float angle = MathUtils.atan2(atZ - z, atX - x);
        float bays = 0.065f * MathUtils.sin(3 * angle + 1) + 0.04f * MathUtils.sin(5 * angle + 2);
        return radius * (1 + bays) - Vector2.dst(atX, atZ, x, z);
    }

    /** The height of the shore, with hills of the given height behind the beach. */
    float height(float atX, float atZ, float hills) {
        float inland = inland(atX, atZ);
        float land = StreetGrid.SEA_LEVEL
                + BEACH_SLOPE * Math.min(inland, BEACH_WIDTH)
                + hills * Ramps.smooth(12, 60, inland);
        float rim = Ramps.smooth(radius + MARGIN / 2, radius + MARGIN - 4, Vector2.dst(atX, atZ, x, z));
        return MathUtils.lerp(land, Terrain.seabed(atX, atZ), rim);
    }
}
