package shadeverse.sim.world;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import java.util.function.Predicate;

/**
 * A uniform grid over the map, seen from above, that finds the solids that touch a box. Most of the map is empty sea, so
 * the cells' lists lie end to end in one array and an empty cell costs one number.
 */
final class SolidGrid {
    private final Bounds bounds;
    private final float cellsPerMetre;
    private final int columns;
    private final int rows;

    /** Where each cell's list begins in {@link #members}. It ends where the next begins. */
    private final int[] starts;

    private final int[] members;

    /** For each solid, the first column and row that it covers. */
    private final int[] firstColumn;

    private final int[] firstRow;
    /** For each solid its least x, y and z and then its greatest, side by side so that most are refused at one read. */
    private final float[] boxes;

    private final IntArray found;

    SolidGrid(List<Solid> solids, Predicate<Solid> wanted, Bounds bounds, float cellSize) {
        this.bounds = bounds;
        cellsPerMetre = 1 / cellSize;
        columns = 1 + (int) ((bounds.maxX() - bounds.minX()) * cellsPerMetre);
        rows = 1 + (int) ((bounds.maxZ() - bounds.minZ()) * cellsPerMetre);
        firstColumn = new int[solids.size()];
        firstRow = new int[solids.size()];
        boxes = new float[6 * solids.size()];
        found = new IntArray(solids.size());
        IntArray cellsAndSolids = new IntArray();
        for (int index = 0; index < solids.size(); index++) {
            if (wanted.test(solids.get(index))) {
                list(index, solids.get(index), cellsAndSolids);
            }
        }
        // A counting sort by cell.
        starts = new int[columns * rows + 1];
        members = new int[cellsAndSolids.size / 2];
        for (int i = 0; i < cellsAndSolids.size; i += 2) {
            starts[cellsAndSolids.items[i]]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int i = cellsAndSolids.size - 2; i >= 0; i -= 2) {
            members[--starts[cellsAndSolids.items[i]]] = cellsAndSolids.items[i + 1];
        }
    }

    private void list(int index, Solid solid, IntArray cellsAndSolids) {
        boxes[6 * index] = solid.minX();
        boxes[6 * index + 1] = solid.minY();
        boxes[6 * index + 2] = solid.minZ();
        boxes[6 * index + 3] = solid.maxX();
        boxes[6 * index + 4] = solid.maxY();
        boxes[6 * index + 5] = solid.maxZ();
        firstColumn[index] = column(solid.minX());
        firstRow[index] = row(solid.minZ());
        for (int row = firstRow[index]; row <= row(solid.maxZ()); row++) {
            for (int column = firstColumn[index]; column <= column(solid.maxX()); column++) {
                cellsAndSolids.add(row * columns + column, index);
            }
        }
    }

    /** The indices of the solids that touch a box, each once. The array is reused by the next call. */
    IntArray near(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        found.clear();
        int left = column(minX);
        int right = column(maxX);
        int top = row(minZ);
        int bottom = row(maxZ);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int cell = row * columns + column;
                for (int i = starts[cell], end = starts[cell + 1]; i < end; i++) {
                    int index = members[i];
                    int at = 6 * index;
                    // A solid that spans cells counts only in the first of them that the rectangle covers.
                    if (boxes[at + 4] >= minY
                            && boxes[at] <= maxX
                            && boxes[at + 3] >= minX
                            && boxes[at + 2] <= maxZ
                            && boxes[at + 5] >= minZ
                            && boxes[at + 1] <= maxY
                            && (column == left || column == firstColumn[index])
                            && (row == top || row == firstRow[index])) {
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
