package shadeverse.view.water;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.world.Solid;

/** Where water is, how deep, and how open to the wind. */
final class Chart {
    static final float CELL = 5;
    static final Plot PLOT =
            new Plot(Realm.BOUNDS.minX(), Realm.BOUNDS.minZ(), Realm.BOUNDS.maxX(), Realm.BOUNDS.maxZ());
    static final int COLUMNS = (int) (PLOT.width() / CELL);
    static final int ROWS = (int) (PLOT.depth() / CELL);

    /** The depth that fills a texel of the picture. */
    static final float DEEPEST = 20;

    /** Wind needs about this much water on each side to raise a chop. */
    private static final float FETCH = 50;

    /** For each corner of the grid, the number of dry cells to its north-west. */
    private final int[] dryCells = new int[(COLUMNS + 1) * (ROWS + 1)];

    private final HeightPatch openness;

    /** Fills {@code picture} with the depth of each cell, in red. */
    Chart(Terrain terrain, List<Solid> solids, int[] picture) {
        boolean[] built = builtOn(solids);
        for (int row = 0; row < ROWS; row++) {
            int dryInRow = 0;
            for (int column = 0; column < COLUMNS; column++) {
                float depth = StreetGrid.SEA_LEVEL
                        - terrain.height(PLOT.minX() + (column + 0.5f) * CELL, PLOT.minZ() + (row + 0.5f) * CELL);
                picture[row * COLUMNS + column] = Pixels.pack(depth / DEEPEST, 0, 0, 0);
                dryInRow += depth < 0 || built[row * COLUMNS + column] ? 1 : 0;
                dryCells[corner(column + 1, row + 1)] = dryCells[corner(column + 1, row)] + dryInRow;
            }
        }
        openness = new HeightPatch(
                PLOT,
                20,
                (x, z) -> MathUtils.clamp(3.6f - 6 * dryShare(x - FETCH, z - FETCH, x + FETCH, z + FETCH), 0, 1));
    }

    /** The cells whose middles are under a quay or a street. */
    private static boolean[] builtOn(List<Solid> solids) {
        boolean[] built = new boolean[COLUMNS * ROWS];
        for (Solid solid : solids) {
            if (solid.kind() == Solid.Kind.GROUND
                    && solid.minY() <= StreetGrid.SEA_LEVEL
                    && solid.maxY() > StreetGrid.SEA_LEVEL) {
                for (int row = row(solid.minZ() + CELL / 2); row < row(solid.maxZ() + CELL / 2); row++) {
                    for (int column = column(solid.minX() + CELL / 2);
                            column < column(solid.maxX() + CELL / 2);
                            column++) {
                        built[row * COLUMNS + column] = true;
                    }
                }
            }
        }
        return built;
    }

    /** Whether any water may lie in a rectangle. It errs toward yes, by a cell or so. */
    boolean wet(float minX, float minZ, float maxX, float maxZ) {
        return dryShare(minX - CELL, minZ - CELL, maxX + 2 * CELL, maxZ + 2 * CELL) < 1;
    }

    /** From 0 on a lake or a canal to 1 at sea. */
    float openness(float x, float z) {
        return openness.height(x, z);
    }

    private float dryShare(float minX, float minZ, float maxX, float maxZ) {
        int west = column(minX);
        int east = column(maxX);
        int north = row(minZ);
        int south = row(maxZ);
        int dry = dryCells[corner(east, south)]
                - dryCells[corner(west, south)]
                - dryCells[corner(east, north)]
                + dryCells[corner(west, north)];
        return dry == 0 ? 0 : (float) dry / ((east - west) * (south - north));
    }

    private static int corner(int column, int row) {
        return row * (COLUMNS + 1) + column;
    }

    private static int column(float x) {
        return MathUtils.clamp((int) ((x - PLOT.minX()) / CELL), 0, COLUMNS);
    }

    private static int row(float z) {
        return MathUtils.clamp((int) ((z - PLOT.minZ()) / CELL), 0, ROWS);
    }
}
