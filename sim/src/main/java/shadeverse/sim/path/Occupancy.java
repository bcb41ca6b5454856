package shadeverse.sim.path;

import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.world.Solid;

/**
 * What blocks each cell of a grid, for things that walk, float and fly. Cells count their solids, so one can be added
 * or taken away at any time. All that lies outside the grid is blocked.
 */
public final class Occupancy {
    public static final float CELL = 1.5f;

    /** The most cells across a footprint. */
    public static final int WIDEST = 4;

    /** Ground that is higher than this is a deck overhead, or a ramp up to one. */
    private static final float HIGHEST_FLOOR = 2.5f;

    private static final float DRY = StreetGrid.SEA_LEVEL + 0.4f;
    private static final float AFLOAT = StreetGrid.SEA_LEVEL - 2;

    private final Plot plot;
    private final int columns;
    private final int rows;
    private final byte[] floors;

    /** The edges of floors, and land that a robot could meet: all that makes a cell other than level. */
    private final byte[] steps;

    private final byte[] ground;
    private final byte[] water;
    private final byte[] air;

    /** Open sea, until land and solids are added. */
    public Occupancy(Plot plot) {
        this.plot = plot;
        columns = (int) (plot.width() / CELL);
        rows = (int) (plot.depth() / CELL);
        floors = new byte[columns * rows];
        steps = new byte[floors.length];
        ground = new byte[floors.length];
        water = new byte[floors.length];
        air = new byte[floors.length];
    }

    public void add(HeightPatch land) {
        for (int row = Math.max(0, row(land.plot().minZ(), 1));
                row < rows && z(row, 1) < land.plot().maxZ();
                row++) {
            int first = Math.max(0, column(land.plot().minX(), 1));
            for (int column = first;
                    column < columns && x(column, 1) < land.plot().maxX();
                    column++) {
                float height = land.height(x(column, 1), z(row, 1));
                int cell = row * columns + column;
                floors[cell] += (byte) (height > DRY && height < HIGHEST_FLOOR ? 1 : 0);
                steps[cell] += (byte) (height > AFLOAT ? 1 : 0);
                water[cell] += (byte) (height > AFLOAT ? 1 : 0);
                air[cell] += (byte) (height > Layer.AIR.bottom ? 1 : 0);
            }
        }
    }

    public void add(Solid solid) {
        count(solid, 1);
    }

    /** Takes away a solid that was added. */
    public void remove(Solid solid) {
        count(solid, -1);
    }

    private void count(Solid solid, int change) {
        if (solid.kind() == Solid.Kind.GROUND && solid.maxY() < HIGHEST_FLOOR && solid.maxY() > DRY) {
            // A floor counts where it is under the cell's middle, and anything else wherever it touches the cell.
            count(floors, solid, CELL / 2, change);
            count(steps, solid, 0, change);
            count(steps, solid, CELL, -change);
        } else if (solid.kind() != Solid.Kind.FOLIAGE && spans(solid, Layer.GROUND)) {
            count(ground, solid, 0, change);
        }
        if (solid.kind() != Solid.Kind.FOLIAGE && spans(solid, Layer.WATER)) {
            count(water, solid, 0, change);
        }
        if (spans(solid, Layer.AIR)) {
            count(air, solid, 0, change);
        }
    }

    private static boolean spans(Solid solid, Layer layer) {
        return solid.minY() < layer.top && solid.maxY() > layer.bottom;
    }

    private void count(byte[] counts, Solid solid, float inset, int change) {
        int lastColumn = Math.min(columns - 1, column(solid.maxX() - inset, 1));
        int lastRow = Math.min(rows - 1, row(solid.maxZ() - inset, 1));
        for (int row = Math.max(0, row(solid.minZ() + inset, 1)); row <= lastRow; row++) {
            for (int column = Math.max(0, column(solid.minX() + inset, 1)); column <= lastColumn; column++) {
                counts[row * columns + column] += (byte) change;
            }
        }
    }

    /** Whether something {@code size} cells across can be with its middle at a point. */
    public boolean fits(Layer layer, int size, float x, float z) {
        return fitsAt(layer, size, column(x, size), row(z, size));
    }

    /** Whether a square round a point is one level floor, with nothing on it or over it that a walker could meet. */
    public boolean open(float x, float z, float reach) {
        int left = column(x - reach, 1);
        int right = column(x + reach, 1);
        int top = row(z - reach, 1);
        int bottom = row(z + reach, 1);
        if (left < 0 || top < 0 || right >= columns || bottom >= rows) {
            return false;
        }
        for (int row = top; row <= bottom; row++) {
            for (int cell = row * columns + left; cell <= row * columns + right; cell++) {
                if (ground[cell] != 0 || steps[cell] != 0 || floors[cell] == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** As {@link #fits}, by the footprint's north-west cell. */
    boolean fitsAt(Layer layer, int size, int column, int row) {
        if (column < 0 || row < 0 || column + size > columns || row + size > rows) {
            return false;
        }
        boolean walking = layer == Layer.GROUND;
        byte[] counts = walking ? ground : layer == Layer.WATER ? water : air;
        for (int down = 0; down < size; down++) {
            for (int cell = (row + down) * columns + column, end = cell + size; cell < end; cell++) {
                if (counts[cell] != 0 || (walking && floors[cell] == 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether it fits at each cell along a straight line, but the one that it starts in. */
    public boolean clear(Layer layer, int size, float fromX, float fromZ, float toX, float toZ) {
        int column = column(fromX, size);
        int row = row(fromZ, size);
        int lastColumn = column(toX, size);
        int lastRow = row(toZ, size);
        int east = toX > fromX ? 1 : -1;
        int south = toZ > fromZ ? 1 : -1;
        float width = Math.abs(toX - fromX);
        float depth = Math.abs(toZ - fromZ);
        // The distances to the next line of the grid each way, cross-multiplied so that neither is divided by zero.
        float across = (CELL / 2 + east * (x(column, size) - fromX)) * depth;
        float down = (CELL / 2 + south * (z(row, size) - fromZ)) * width;
        while (column != lastColumn || row != lastRow) {
            if (row == lastRow || (column != lastColumn && across < down)) {
                column += east;
                across += CELL * depth;
            } else {
                row += south;
                down += CELL * width;
            }
            if (!fitsAt(layer, size, column, row)) {
                return false;
            }
        }
        return true;
    }

    int column(float x, int size) {
        return (int) Math.floor((x - plot.minX()) / CELL - (size - 1) / 2f);
    }

    int row(float z, int size) {
        return (int) Math.floor((z - plot.minZ()) / CELL - (size - 1) / 2f);
    }

    /** The middle of a footprint. */
    float x(int column, int size) {
        return plot.minX() + (column + size / 2f) * CELL;
    }

    float z(int row, int size) {
        return plot.minZ() + (row + size / 2f) * CELL;
    }
}
