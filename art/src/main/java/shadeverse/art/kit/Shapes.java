package shadeverse.art.kit;

import com.badlogic.gdx.math.EarClippingTriangulator;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ShortArray;

/** The surfaces that recipes start from. Each comes white and facing outward. */
public final class Shapes {
    private static final float SAME_POINT = 1e-6f;

    /** Says where a point of a {@link #sheet} lies. */
    public interface Grid {
        Vector3 at(int column, int row);
    }

    private Shapes() {}

    /**
     * A smooth grid of points, facing the side from which columns run rightward and rows upward. Neighbours in a row
     * that coincide become one vertex, and so do a row's two ends, which closes poles and tubes without a seam.
     */
    public static Mesh sheet(int columns, int rows, Grid grid) {
        Mesh mesh = new Mesh();
        int[] below = new int[columns];
        for (int row = 0; row < rows; row++) {
            int[] here = new int[columns];
            for (int column = 0; column < columns; column++) {
                Vector3 point = grid.at(column, row);
                if (column > 0 && lies(mesh, here[column - 1], point)) {
                    here[column] = here[column - 1];
                } else {
                    here[column] = column > 0 && lies(mesh, here[0], point) ? here[0] : mesh.vertex(point);
                }
                if (row > 0 && column > 0) {
                    mesh.triangle(below[column - 1], below[column], here[column]);
                    mesh.triangle(below[column - 1], here[column], here[column - 1]);
                }
            }
            below = here;
        }
        return mesh.smooth();
    }

    /** A smooth skin over rings, for limbs, trunks and hulls. An end is open unless it is a {@link Ring#tip}. */
    public static Mesh loft(int sides, Ring... rings) {
        return sheet(sides + 1, rings.length, (column, row) -> {
            Ring ring = rings[row];
            Vector3 along = centre(rings[Math.min(row + 1, rings.length - 1)])
                    .sub(centre(rings[Math.max(row - 1, 0)]))
                    .nor();
            Vector3 across = new Vector3(Vector3.X).mulAdd(along, -along.x);
            if (across.isZero(SAME_POINT)) {
                across.set(0, -along.x, 0);
            }
            Vector3 deep = along.cpy().crs(across.nor());
            double angle = 2 * Math.PI * (column % sides) / sides;
            float cos = (float) Math.cos(angle);
            float sin = (float) Math.sin(angle);
            float reach = MathUtils.lerp(1, 1 / Math.max(Math.abs(cos), Math.abs(sin)), ring.squareness());
            return centre(ring)
                    .mulAdd(across, cos * reach * ring.halfWidth())
                    .mulAdd(deep, sin * reach * ring.halfDepth());
        });
    }

    /** Spins a profile of (radius, y) pairs, from the bottom up, round the y axis. A radius of 0 closes an end. */
    public static Mesh lathe(int sides, float... profile) {
        return sheet(sides + 1, profile.length / 2, (column, row) -> {
            double angle = 2 * Math.PI * (column % sides) / sides;
            float radius = profile[2 * row];
            return new Vector3(
                    radius * (float) Math.cos(angle), profile[2 * row + 1], -radius * (float) Math.sin(angle));
        });
    }

    /**
     * A flat-shaded slab, centred on z = 0, from an anticlockwise outline of (x, y) pairs, which may be concave.
     * {@code bevel} cuts the edges of both faces back by that much; 0 leaves them sharp and saves the triangles.
     */
    public static Mesh extrude(float depth, float bevel, float... outline) {
        int corners = outline.length / 2;
        float half = depth / 2;
        float[] z = bevel > 0 ? new float[] {-half, bevel - half, half - bevel, half} : new float[] {-half, half};
        Mesh mesh = sheet(corners + 1, z.length, (column, row) -> {
            boolean face = row == 0 || row == z.length - 1;
            return new Vector3(inset(outline, column, face ? bevel : 0), z[row]);
        });
        int front = mesh.vertices().size() - corners;
        // The triangulator winds clockwise, which suits the back.
        ShortArray cap = new EarClippingTriangulator().computeTriangles(outline);
        for (int i = 0; i < cap.size; i += 3) {
            mesh.triangle(cap.get(i), cap.get(i + 1), cap.get(i + 2));
            mesh.triangle(front + cap.get(i), front + cap.get(i + 2), front + cap.get(i + 1));
        }
        return mesh.flat();
    }

    /** A box centred on the origin, with the edges of its two z faces bevelled as by {@link #extrude}. */
    public static Mesh box(float width, float height, float depth, float bevel) {
        float x = width / 2;
        float y = height / 2;
        return extrude(depth, bevel, -x, -y, x, -y, x, y, -x, y);
    }

    /** A corner of the outline, moved so that both of its edges come in by {@code distance}. */
    private static Vector2 inset(float[] outline, int corner, float distance) {
        Vector2 here = corner(outline, corner);
        Vector2 before = here.cpy().sub(corner(outline, corner - 1)).nor().rotate90(1);
        Vector2 after = corner(outline, corner + 1).sub(here).nor().rotate90(1);
        float mitre = distance / (1 + before.dot(after));
        return here.mulAdd(before.add(after), mitre);
    }

    private static Vector2 corner(float[] outline, int corner) {
        int at = 2 * Math.floorMod(corner, outline.length / 2);
        return new Vector2(outline[at], outline[at + 1]);
    }

    private static Vector3 centre(Ring ring) {
        return new Vector3(ring.x(), ring.y(), ring.z());
    }

    private static boolean lies(Mesh mesh, int vertex, Vector3 point) {
        return mesh.vertices().get(vertex).position.epsilonEquals(point, SAME_POINT);
    }
}
