package shadeverse.sim.realm;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;

/** The land everywhere: patches where there are any, and the seabed between them. Quays and streets are solids on it. */
public final class Terrain {
    private static final float SHELF = -7;
    private static final float ABYSS = -52;

    /** The seabed falls from the shelf to the abyss over this distance from the nearest shore. */
    private static final float SLOPE_WIDTH = 240;

    /** The seabed's slope is measured over this distance. */
    private static final float NUDGE = 0.25f;

    public static final Plot HARBOR = new Plot(1105, -170, 1465, 170);

    private final List<HeightPatch> patches;

    /** For each patch its west, east, north and south edges and its top. Every sweep reads these. */
    private final float[] extents;

    public Terrain(List<HeightPatch> patches) {
        this.patches = List.copyOf(patches);
        FloatArray edges = new FloatArray();
        for (HeightPatch patch : patches) {
            Plot plot = patch.plot();
            edges.add(plot.minX(), plot.maxX(), plot.minZ(), plot.maxZ());
            edges.add(patch.top());
        }
        extents = edges.toArray();
    }

    public List<HeightPatch> patches() {
        return patches;
    }

    /** The height of the first patch that covers the point, or else of the seabed. */
    public float height(float x, float z) {
        HeightPatch patch = patchAt(x, z);
        return patch == null ? seabed(x, z) : patch.height(x, z);
    }

    /** The upward unit normal of the land. */
    public Vector3 normal(float x, float z, Vector3 out) {
        HeightPatch patch = patchAt(x, z);
        if (patch != null) {
            return patch.normal(x, z, out);
        }
        float here = seabed(x, z);
        return out.set(here - seabed(x + NUDGE, z), NUDGE, here - seabed(x, z + NUDGE))
                .nor();
    }

    /** A height that no land reaches above, within a square round a point. */
    float highestNear(float x, float z, float reach) {
        float highest = SHELF;
        for (int at = 0; at < extents.length; at += 5) {
            if (z + reach >= extents[at + 2]
                    && z - reach <= extents[at + 3]
                    && x + reach >= extents[at]
                    && x - reach <= extents[at + 1]) {
                highest = Math.max(highest, extents[at + 4]);
            }
        }
        return highest;
    }

    private @Nullable HeightPatch patchAt(float x, float z) {
        for (int i = 0; i < patches.size(); i++) {
            if (patches.get(i).plot().contains(x, z)) {
                return patches.get(i);
            }
        }
        return null;
    }

    /** The floor of the sea, which a patch meets at its rim. It is smooth, and shoals towards every shore. */
    public static float seabed(float x, float z) {
        float fromQuays = Math.min(distance(StreetGrid.ISLAND, x, z), distance(HARBOR, x, z));
        float fromIslands = Math.min(Vector2.dst(x, z, -300, 720) - 170, Vector2.dst(x, z, 330, 640) - 100);
        float out = Math.min(1, Math.max(0, Math.min(fromQuays, fromIslands)) / SLOPE_WIDTH);
        return SHELF + (ABYSS - SHELF) * out * (2 - out);
    }

    private static float distance(Plot plot, float x, float z) {
        return Vector2.len(
                Math.max(0, Math.abs(x - plot.centreX()) - plot.width() / 2),
                Math.max(0, Math.abs(z - plot.centreZ()) - plot.depth() / 2));
    }
}
