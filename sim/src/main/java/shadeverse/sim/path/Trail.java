package shadeverse.sim.path;

/** The corners of a way across the grid. A long way is cut short, and found again from where it ends. */
public final class Trail {
    private static final int MOST_CORNERS = 8;

    private final float[] points = new float[2 * MOST_CORNERS];
    private int count;
    private int reached;
    boolean enclosed;

    public void clear() {
        count = 0;
        reached = 0;
        enclosed = false;
    }

    /** Whether it starts in a pocket of a few cells, with no way out. */
    public boolean enclosed() {
        return enclosed;
    }

    public boolean finished() {
        return reached == count;
    }

    /** The next corner. */
    public float x() {
        return points[2 * reached];
    }

    public float z() {
        return points[2 * reached + 1];
    }

    public void pass() {
        reached++;
    }

    /** Returns whether there is room for another. */
    boolean add(float x, float z) {
        points[2 * count] = x;
        points[2 * count + 1] = z;
        return ++count < MOST_CORNERS;
    }
}
