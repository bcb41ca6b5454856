package shadeverse.art.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** Cables, tubes and bulbs, in a brush's plain colour. They stay a pixel wide, and close up at their part's reach. */
public final class Wires {
    private Wires() {}

    /** A tube through points. If it bends, it must lie in a plane square to an axis. */
    public static void run(Brush brush, int sides, float radius, Vector3... points) {
        Vector3 along = new Vector3(points[points.length / 2]).sub(points[0]).nor();
        float x = Math.abs(along.x);
        float z = Math.abs(along.z);
        Vector3 aside = z <= x && z <= Math.abs(along.y) ? Vector3.Z : x <= Math.abs(along.y) ? Vector3.X : Vector3.Y;
        Vector3 across = new Vector3();
        Vector3 deep = new Vector3();
        Vector3 out = new Vector3();
        brush.wire(radius);
        for (int i = 0; i < points.length; i++) {
            along.set(points[Math.min(i + 1, points.length - 1)])
                    .sub(points[Math.max(i - 1, 0)])
                    .nor();
            across.set(along).crs(aside).nor();
            deep.set(along).crs(across);
            int first = 0;
            for (int side = 0; side < sides; side++) {
                float turn = 360f * side / sides;
                out.set(across).scl(MathUtils.cosDeg(turn)).mulAdd(deep, MathUtils.sinDeg(turn));
                first = vertex(brush, points[i], out, radius) - side;
            }
            for (int side = 0; i > 0 && side < sides; side++) {
                int next = (side + 1) % sides;
                brush.quad(first - sides + side, first - sides + next, first + next, first + side);
            }
        }
        brush.wire(0).retreat(0, 0, 0);
    }

    /** A straight tube of three sides. */
    public static void rod(Brush brush, float radius, float x0, float y0, float z0, float x1, float y1, float z1) {
        run(brush, 3, radius, new Vector3(x0, y0, z0), new Vector3(x1, y1, z1));
    }

    /** A ball of six faces. */
    public static void bulb(Brush brush, float radius, Vector3 centre) {
        Vector3 out = new Vector3();
        // Swelling as a point would keeps it larger than the wire that it hangs on.
        brush.wire(0.01f);
        int top = vertex(brush, centre, out.set(0, 1, 0), radius);
        int bottom = vertex(brush, centre, out.set(0, -1, 0), radius);
        for (int side = 0; side < 3; side++) {
            vertex(brush, centre, out.set(MathUtils.cosDeg(120 * side), 0, -MathUtils.sinDeg(120 * side)), radius);
            brush.triangle(bottom + 1 + side, bottom + 1 + (side + 1) % 3, top);
            brush.triangle(bottom + 1 + (side + 1) % 3, bottom + 1 + side, bottom);
        }
        brush.wire(0).retreat(0, 0, 0);
    }

    private static int vertex(Brush brush, Vector3 axis, Vector3 out, float radius) {
        return brush.normal(out.x, out.y, out.z)
                .retreat(-out.x * radius, -out.y * radius, -out.z * radius)
                .vertex(axis.x + out.x * radius, axis.y + out.y * radius, axis.z + out.z * radius, 0, 0, 1);
    }
}
