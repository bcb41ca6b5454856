package shadeverse.sim.world;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import java.util.function.Predicate;

/** A uniform grid over the map, seen from above, that finds the solids near a rectangle. */
final class SolidGrid {
    private final Bounds bounds;
    private final float cellsPerMetre;
    private final int columns;
    private final int rows;
    private final IntArray[] cells;

    /** For each solid, the first column and row that it covers. */
    private final int[] firstColumn;

    private final int[] firstRow;
    private final IntArray found;

    SolidGrid(List<Solid> solids, Predicate<Solid> wanted, Bounds bounds, float cellSize) {
        this.bounds = bounds;
        cellsPerMetre = 1 / cellSize;
        columns = 1 + (int) ((bounds.maxX() - bounds.minX()) * cellsPerMetre);
        rows = 1 + (int) ((bounds.maxZ() - bounds.minZ()) * cellsPerMetre);
        cells = new IntArray[columns * rows];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = new IntArray(4);
        }
        firstColumn = new int[solids.size()];
        firstRow = new int[solids.size()];
        found = new IntArray(solids.size());
        for (int index = 0; index < solids.size(); index++) {
            if (wanted.test(solids.get(index))) {
                add(index, solids.get(index));
            }
        }
    }

    private void add(int index, Solid solid) {
        firstColumn[index] = column(solid.minX());
        firstRow[index] = row(solid.minZ());
        for (int row = firstRow[index]; row <= row(solid.maxZ()); row++) {
            for (int column = firstColumn[index]; column <= column(solid.maxX()); column++) {
                cells[row * columns + column].add(index);
            }
        }
    }

    /** The indices of the solids in the cells under a rectangle, each once. The array is reused by the next call. */
    IntArray near(float minX, float minZ, float maxX, float maxZ) {
        found.clear();
        int left = column(minX);
        int right = column(maxX);
        int top = row(minZ);
        int bottom = row(maxZ);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                IntArray cell = cells[row * columns + column];
                for (int i = 0; i < cell.size; i++) {
                    int index = cell.items[i];
                    // A solid that spans cells counts only in the first of them that the rectangle covers.
                    if (column == Math.max(left, firstColumn[index]) && row == Math.max(top, firstRow[index])) {
                        found.add(index);
                    }
                }
            }
        }
        return found;
    }

    private int column(float x) {
        return MathUtils.clamp((int) ((x - bounds.minX()) * cellsPerMetre), 0, columns - 1);
    }

    private int row(float z) {
        return MathUtils.clamp((int) ((z - bounds.minZ()) * cellsPerMetre), 0, rows - 1);
    }
}
