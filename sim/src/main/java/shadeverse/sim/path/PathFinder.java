package shadeverse.sim.path;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;

/** A* over a window of the grid round the start, pulled taut into a few corners. It allocates nothing. */
public final class PathFinder {
    private static final int SIDE_BITS = 7;
    private static final int SIDE = 1 << SIDE_BITS;
    private static final int CELL_BITS = 2 * SIDE_BITS;

    /** A search that has opened this many cells settles for the one nearest to its goal. */
    private static final int MOST_OPENED = 1500;

    private static final int POCKET = 30;
    private static final int STRAIGHT = 10;
    private static final int DIAGONAL = 14;

    private final Occupancy map;
    private final int[] searchOf = new int[SIDE * SIDE];
    private final int[] cost = new int[SIDE * SIDE];
    private final short[] cameFrom = new short[SIDE * SIDE];

    /** A binary heap of an estimate above a cell's number. */
    private final int[] heap = new int[8 * MOST_OPENED + 1];

    private final IntArray way = new IntArray(MOST_OPENED + 1);
    private int heapSize;
    private int opened;
    private int search;
    private Layer layer = Layer.GROUND;
    private int size;
    private int west;
    private int north;
    private int goalColumn;
    private int goalRow;

    public PathFinder(Occupancy map) {
        this.map = map;
    }

    /** Fills a trail to the goal, or to as near it as can be got. Returns whether it gets there. */
    public boolean find(Layer on, int footprint, Vector3 from, Vector3 to, Trail trail) {
        trail.clear();
        if (map.clear(on, footprint, from.x, from.z, to.x, to.z)) {
            trail.add(to.x, to.z);
            return true;
        }
        layer = on;
        size = footprint;
        west = map.column(from.x, size) - SIDE / 2;
        north = map.row(from.z, size) - SIDE / 2;
        goalColumn = MathUtils.clamp(map.column(to.x, size) - west, 0, SIDE - 1);
        goalRow = MathUtils.clamp(map.row(to.z, size) - north, 0, SIDE - 1);
        int start = SIDE / 2 * SIDE + SIDE / 2;
        // A goal inside something is as good as reached from beside it.
        int nearEnough = map.fits(layer, size, to.x, to.z) ? 0 : (size + 1) * DIAGONAL;
        int end = explore(start, nearEnough);
        way.clear();
        for (int cell = end; cell != start; cell = cameFrom[cell]) {
            way.add(cell);
        }
        trail.enclosed = heapSize == 0 && opened < POCKET && remaining(end) > nearEnough;
        pullTaut(from.x, from.z, trail);
        return remaining(end) <= nearEnough;
    }

    private int explore(int start, int nearEnough) {
        search++;
        heapSize = 0;
        reach(start, start, 0);
        int nearest = start;
        for (opened = 0; heapSize > 0 && opened < MOST_OPENED && remaining(nearest) > nearEnough; ) {
            int entry = pop();
            int cell = entry & ((1 << CELL_BITS) - 1);
            if (entry >> CELL_BITS == estimate(cell)) {
                nearest = remaining(cell) < remaining(nearest) ? cell : nearest;
                open(cell);
                opened++;
            }
        }
        return nearest;
    }

    private void open(int cell) {
        int column = cell % SIDE;
        int row = cell / SIDE;
        boolean left = step(cell, column - 1, row, STRAIGHT);
        boolean right = step(cell, column + 1, row, STRAIGHT);
        for (int down = -1; down <= 1; down += 2) {
            // No corner is cut.
            if (step(cell, column, row + down, STRAIGHT)) {
                if (left) {
                    step(cell, column - 1, row + down, DIAGONAL);
                }
                if (right) {
                    step(cell, column + 1, row + down, DIAGONAL);
                }
            }
        }
    }

    /** Returns whether the cell is free. */
    private boolean step(int from, int column, int row, int length) {
        if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) {
            return false;
        }
        int cell = row * SIDE + column;
        boolean known = searchOf[cell] == search;
        if (!known && !map.fitsAt(layer, size, west + column, north + row)) {
            return false;
        }
        if (!known || cost[from] + length < cost[cell]) {
            reach(cell, from, cost[from] + length);
        }
        return true;
    }

    private void reach(int cell, int from, int length) {
        searchOf[cell] = search;
        cost[cell] = length;
        cameFrom[cell] = (short) from;
        int entry = estimate(cell) << CELL_BITS | cell;
        int at = heapSize++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    private int pop() {
        int least = heap[0];
        int moved = heap[--heapSize];
        int at = 0;
        for (int child = 1; child < heapSize; child = 2 * at + 1) {
            child += child + 1 < heapSize && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= moved) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = moved;
        return least;
    }

    /** Leaning on the distance left opens far fewer cells, for a way that is at most a quarter too long. */
    private int estimate(int cell) {
        return cost[cell] + remaining(cell) * 5 / 4;
    }

    private int remaining(int cell) {
        int across = Math.abs(cell % SIDE - goalColumn);
        int down = Math.abs(cell / SIDE - goalRow);
        return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
    }

    private void pullTaut(float fromX, float fromZ, Trail trail) {
        float x = fromX;
        float z = fromZ;
        for (int i = way.size - 1; i >= 0; i--) {
            if (i == 0 || !map.clear(layer, size, x, z, x(way.get(i - 1)), z(way.get(i - 1)))) {
                x = x(way.get(i));
                z = z(way.get(i));
                if (!trail.add(x, z)) {
                    return;
                }
            }
        }
    }

    private float x(int cell) {
        return map.x(west + cell % SIDE, size);
    }

    private float z(int cell) {
        return map.z(north + cell / SIDE, size);
    }
}
