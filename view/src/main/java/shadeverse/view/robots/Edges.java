package shadeverse.view.robots;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntSet;
import shadeverse.art.kit.Mesh;

/**
 * How far each corner of a triangle is from the edges of its plate, from which the shader draws a bright bevel and a
 * dark panel line at no cost in triangles. Distances are in insets: the gap between an edge and its panel line.
 */
final class Edges {
    /** The most insets that a byte holds. */
    static final float RANGE = 16;

    /** For a vertex with no edge near it. */
    static final int NONE = 0x00FFFFFF;

    /** A face narrower than this many insets has no room for a panel line. */
    private static final float PANELLED = 3.2f;

    private final Mesh mesh;
    private final int[] indices;
    private final float inset;
    private final IntSet sides = new IntSet();

    Edges(Mesh mesh, float inset) {
        this.mesh = mesh;
        this.inset = inset;
        indices = mesh.indices();
        for (int at = 0; at < indices.length; at++) {
            sides.add(indices[at] << 16 | indices[following(at)]);
        }
    }

    /** For a place in the mesh's indices: a byte for each side of its triangle, then whether that has a panel line. */
    int word(int corner) {
        int first = corner - corner % 3;
        int word = 0;
        float breadth = RANGE;
        for (int apex = first; apex < first + 3; apex++) {
            int from = following(apex);
            int to = following(from);
            // Faces share their vertices only where no crease parts them.
            boolean hard = !sides.contains(indices[to] << 16 | indices[from]);
            float height = hard ? Math.min(RANGE, height(apex, from, to) / inset) : RANGE;
            breadth = Math.min(breadth, height);
            word |= (hard && apex != corner ? 0 : Math.round(255 * height / RANGE)) << (8 * (apex - first));
        }
        return word | (breadth > PANELLED ? 0xFF000000 : 0);
    }

    private float height(int apex, int from, int to) {
        Vector3 base = point(to).cpy().sub(point(from)).nor();
        return base.crs(point(apex).cpy().sub(point(from))).len();
    }

    private Vector3 point(int at) {
        return mesh.vertices().get(indices[at]).position;
    }

    private static int following(int at) {
        return at % 3 == 2 ? at - 2 : at + 1;
    }
}
