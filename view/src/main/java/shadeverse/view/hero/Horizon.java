package shadeverse.view.hero;

/** Where a mesh turns from facing the eye to facing away: the edges that this curve crosses, two for each piece of it. */
final class Horizon {
    private final int[] triangles;

    /** The two vertices of each crossed edge. */
    final int[] ends;

    /** How far along its edge each crossing is. */
    final float[] shares;

    int crossings;

    Horizon(int[] triangles) {
        this.triangles = triangles;
        shares = new float[2 * triangles.length / 3];
        ends = new int[2 * shares.length];
    }

    /** {@code facing} is positive for each vertex that faces the eye. */
    void find(float[] facing) {
        crossings = 0;
        for (int at = 0; at < triangles.length; at += 3) {
            int a = triangles[at];
            int b = triangles[at + 1];
            int c = triangles[at + 2];
            boolean ab = (facing[a] > 0) != (facing[b] > 0);
            boolean bc = (facing[b] > 0) != (facing[c] > 0);
            if (ab || bc) {
                // The curve cuts one corner off the triangle.
                int corner = ab && bc ? b : ab ? a : c;
                cross(corner, corner == a ? b : a, facing);
                cross(corner, corner == c ? b : c, facing);
            }
        }
    }

    private void cross(int from, int to, float[] facing) {
        ends[2 * crossings] = from;
        ends[2 * crossings + 1] = to;
        shares[crossings++] = facing[from] / (facing[from] - facing[to]);
    }
}
