package shadeverse.sim.realm;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.city.Plot;

/**
 * Land as a grid of heights. Each cell is two triangles, split from its north-west to its south-east corner, for
 * collision and picture alike.
 */
public final class HeightPatch {
    /** The height of the land at a point. */
    public interface Heights {
        float at(float x, float z);
    }

    private final Plot plot;
    private final float cell;
    private final int columns;
    private final int rows;
    private final float[] heights;
    private float top = Float.NEGATIVE_INFINITY;

    /** Samples a function. The plot grows to the east and south until it is a whole number of cells. */
    public HeightPatch(Plot plot, float cell, Heights function) {
        this.cell = cell;
        columns = 1 + MathUtils.ceil(plot.width() / cell - 0.01f);
        rows = 1 + MathUtils.ceil(plot.depth() / cell - 0.01f);
        this.plot =
                new Plot(plot.minX(), plot.minZ(), plot.minX() + (columns - 1) * cell, plot.minZ() + (rows - 1) * cell);
        heights = new float[columns * rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                heights[row * columns + column] = function.at(x(column), z(row));
                top = Math.max(top, heightAt(column, row));
            }
        }
    }

    public Plot plot() {
        return plot;
    }

    public float cell() {
        return cell;
    }

    /** The number of samples from west to east, which is one more than the number of cells. */
    public int columns() {
        return columns;
    }

    /** The number of samples from north to south. */
    public int rows() {
        return rows;
    }

    public float x(int column) {
        return plot.minX() + column * cell;
    }

    public float z(int row) {
        return plot.minZ() + row * cell;
    }

    public float heightAt(int column, int row) {
        return heights[row * columns + column];
    }

    /** The height of the highest sample. */
    public float top() {
        return top;
    }

    /** The upward unit normal of the triangle under a point of the plot. */
    public Vector3 normal(float x, float z, Vector3 out) {
        float east = (x - plot.minX()) / cell;
        float south = (z - plot.minZ()) / cell;
        int column = Math.min((int) east, columns - 2);
        int row = Math.min((int) south, rows - 2);
        boolean northEast = east - column > south - row;
        int edgeRow = northEast ? row : row + 1;
        int edgeColumn = northEast ? column + 1 : column;
        return out.set(
                        heightAt(column, edgeRow) - heightAt(column + 1, edgeRow),
                        cell,
                        heightAt(edgeColumn, row) - heightAt(edgeColumn, row + 1))
                .nor();
    }

    /** The height of the triangle under a point. Outside the plot it is that of the nearest edge. */
    public float height(float x, float z) {
        float east = MathUtils.clamp((x - plot.minX()) / cell, 0, columns - 1);
        float south = MathUtils.clamp((z - plot.minZ()) / cell, 0, rows - 1);
        int column = Math.min((int) east, columns - 2);
        int row = Math.min((int) south, rows - 2);
        east -= column;
        south -= row;
        float northWest = heightAt(column, row);
        float southEast = heightAt(column + 1, row + 1);
        float corner = east > south ? heightAt(column + 1, row) : heightAt(column, row + 1);
        return northWest + (corner - northWest) * Math.max(east, south) + (southEast - corner) * Math.min(east, south);
    }
}
