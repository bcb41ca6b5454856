package shadeverse.sim.realm;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.world.Anchor;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

/** Where the land takes a web: the highest steep spot in each square of a coarse grid. */
final class Cliffs {
    /** The body of every such anchor. Its frame is the world's. */
    static final int BODY = Integer.MAX_VALUE;

    private static final float SQUARE = 6;
    private static final float LOWEST = 5;

    /** The upward part of the normal of the gentlest slope that counts, about 40 degrees. */
    private static final float GENTLEST = 0.77f;

    private final List<Anchor> spots = new ArrayList<>();
    private final BoundingBox range = new BoundingBox().inf();
    private final Vector3 normal = new Vector3();

    Cliffs(Terrain terrain) {
        for (HeightPatch patch : terrain.patches()) {
            int cells = Math.max(1, (int) (SQUARE / patch.cell()));
            for (int row = 0; row < patch.rows() - 1; row += cells) {
                for (int column = 0; column < patch.columns() - 1; column += cells) {
                    survey(patch, column, row, cells);
                }
            }
        }
    }

    private void survey(HeightPatch patch, int firstColumn, int firstRow, int cells) {
        Anchor best = null;
        for (int row = firstRow; row < Math.min(firstRow + cells, patch.rows() - 1); row++) {
            for (int column = firstColumn; column < Math.min(firstColumn + cells, patch.columns() - 1); column++) {
                // The middle of the cell's north-east triangle.
                float x = patch.x(column) + patch.cell() * 2 / 3;
                float z = patch.z(row) + patch.cell() / 3;
                float y = patch.height(x, z);
                if (y > (best == null ? LOWEST : best.local.y) && patch.normal(x, z, normal).y < GENTLEST) {
                    best = best == null ? new Anchor() : best;
                    best.body = BODY;
                    best.local.set(x, y, z);
                    best.normal.set(normal);
                }
            }
        }
        if (best != null) {
            spots.add(best);
            range.ext(best.local);
        }
    }

    void anchors(Vector3 from, float reach, World.AnchorOffers offers) {
        if (from.z + reach < range.min.z
                || from.z - reach > range.max.z
                || from.x + reach < range.min.x
                || from.x - reach > range.max.x) {
            return;
        }
        for (int i = 0; i < spots.size(); i++) {
            Anchor spot = spots.get(i);
            if (spot.local.dst2(from) <= reach * reach && spot.normal.dot(from) > spot.normal.dot(spot.local)) {
                offers.offer(spot, spot.local, Solid.Kind.BUILDING);
            }
        }
    }
}
