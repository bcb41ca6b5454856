package shadeverse.art.props.model;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;

/** Forms with no triangle to spare, for things that are placed by the hundred. */
public final class Forms {
    private Forms() {}

    /** A box that stands on the origin, with no underside. */
    public static Mesh block(float width, float height, float depth) {
        return frustum(width, depth, height, width, depth);
    }

    /** A block whose top is another size. */
    public static Mesh frustum(float width, float depth, float height, float topWidth, float topDepth) {
        Mesh mesh = Shapes.sheet(5, 2, (column, row) -> {
            float east = column == 1 || column == 2 ? 0.5f : -0.5f;
            float south = column == 2 || column == 3 ? -0.5f : 0.5f;
            return row == 0
                    ? new Vector3(east * width, 0, south * depth)
                    : new Vector3(east * topWidth, height, south * topDepth);
        });
        mesh.triangle(4, 5, 6);
        mesh.triangle(4, 6, 7);
        return mesh.flat();
    }

    /** A whole box, with its underside on the origin. */
    public static Mesh slab(float width, float height, float depth) {
        return Shapes.box(width, height, depth, 0).move(0, height / 2, 0);
    }

    /** A bar of three sides, shaded as if it were round. */
    public static Mesh rod(float radius, float x0, float y0, float z0, float x1, float y1, float z1) {
        return Shapes.loft(3, Ring.round(x0, y0, z0, radius), Ring.round(x1, y1, z1, radius));
    }

    /** Eight faces about the origin: a bulb, a bud or a knob. */
    public static Mesh bead(float radius) {
        return Shapes.lathe(4, 0, -radius, radius, 0, 0, radius);
    }

    /** An upright rectangle that faces north, with its lower edge on the origin, and shows a whole tile. */
    public static Mesh panel(float width, float height) {
        return Shapes.sheet(2, 2, (column, row) -> new Vector3((0.5f - column) * width, row * height, 0))
                .each(v -> {
                    v.u = 0.5f - v.position.x / width;
                    v.v = v.position.y / height;
                });
    }

    /** A panel laid on its back, centred on the origin. */
    public static Mesh mat(float width, float depth) {
        return panel(width, depth).move(0, -depth / 2, 0).turn(Vector3.X, 90);
    }

    /** Adds a copy that faces the other way. */
    public static Mesh twoSided(Mesh mesh) {
        return mesh.add(mesh.copy().invert());
    }

    /** Shows this window of the tile in place of the whole. */
    public static Mesh showing(Mesh mesh, float u, float v, float width, float height) {
        return mesh.each(vertex -> {
            vertex.u = u + vertex.u * width;
            vertex.v = v + vertex.v * height;
        });
    }

    /** Wraps a tile round the y axis, out from the east both ways so that there is no seam. */
    public static Mesh wrapped(Mesh mesh, float repeatsInHalfTurn, float metresTall) {
        return mesh.each(v -> {
            v.u = Math.abs(MathUtils.atan2(v.position.z, v.position.x)) / MathUtils.PI * repeatsInHalfTurn;
            v.v = v.position.y / metresTall;
        });
    }

    /** Lays a tile on from above. */
    public static Mesh draped(Mesh mesh, float metresWide, float metresDeep) {
        return mesh.each(v -> {
            v.u = v.position.x / metresWide;
            v.v = v.position.z / metresDeep;
        });
    }

    public static Mesh coloured(Mesh mesh, int tint, int trim) {
        return mesh.paint(tint).each(v -> v.trim = trim);
    }

    /** Copies of a mesh, evenly spaced round the y axis. */
    public static Mesh around(int copies, Mesh mesh) {
        Mesh all = new Mesh();
        for (int i = 0; i < copies; i++) {
            all.add(mesh.copy().turn(Vector3.Y, 360f * i / copies));
        }
        return all;
    }
}
