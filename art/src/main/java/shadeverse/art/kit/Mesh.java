package shadeverse.art.kit;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Indexed triangles, anticlockwise from outside. Every operation changes this mesh and returns it, so that a recipe
 * reads as one chain; {@link #copy} first to keep the original.
 */
public final class Mesh {
    private static final float FLAT_DEGREES = 2;

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntArray indices = new IntArray();

    public List<Vertex> vertices() {
        return vertices;
    }

    /** Three vertex numbers for each triangle. */
    public int[] indices() {
        return indices.toArray();
    }

    public int triangleCount() {
        return indices.size / 3;
    }

    /** Adds a white vertex and returns its number. */
    public int vertex(Vector3 position) {
        Vertex vertex = new Vertex();
        vertex.position.set(position);
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    /** Adds a triangle, unless two of its corners are the same vertex, as at the pole of a sphere. */
    public void triangle(int a, int b, int c) {
        if (a != b && b != c && a != c) {
            indices.add(a, b, c);
        }
    }

    /** Appends a copy of each part. */
    public Mesh add(Mesh... parts) {
        for (Mesh part : parts) {
            int first = vertices.size();
            for (Vertex vertex : part.vertices) {
                vertices.add(vertex.copy());
            }
            for (int i = 0; i < part.indices.size; i++) {
                indices.add(first + part.indices.get(i));
            }
        }
        return this;
    }

    public Mesh copy() {
        return new Mesh().add(this);
    }

    /** Applies any change to every vertex, leaving normals as the change leaves them. */
    public Mesh each(Consumer<Vertex> change) {
        for (Vertex vertex : vertices) {
            change.accept(vertex);
        }
        return this;
    }

    public Mesh move(float x, float y, float z) {
        return each(v -> v.position.add(x, y, z));
    }

    /** Scales about the origin. An odd number of negative factors gives a mirror image, still facing outward. */
    public Mesh scale(float x, float y, float z) {
        each(v -> {
            v.position.scl(x, y, z);
            v.normal.scl(1 / x, 1 / y, 1 / z).nor();
        });
        return x * y * z < 0 ? rewind() : this;
    }

    /** Turns about an axis through the origin, anticlockwise seen from the axis's tip. */
    public Mesh turn(Vector3 axis, float degrees) {
        return each(v -> {
            v.position.rotate(axis, degrees);
            v.normal.rotate(axis, degrees);
        });
    }

    /** Adds the mirror image across x = 0. */
    public Mesh mirror() {
        return add(copy().scale(-1, 1, 1));
    }

    /** Moves every point as {@code warp} says (bend, taper, bulge, roughen), then renews the normals. */
    public Mesh bend(Consumer<Vector3> warp) {
        return each(v -> warp.accept(v.position)).smooth();
    }

    /** Turns the surface inside out, for a lining. */
    public Mesh invert() {
        return each(v -> v.normal.scl(-1)).rewind();
    }

    /** Paints everything one sRGB colour, written 0xRRGGBB. */
    public Mesh paint(int rgb) {
        return each(v -> v.rgb = rgb);
    }

    public Mesh paint(ToIntFunction<Vertex> painter) {
        return each(v -> v.rgb = painter.applyAsInt(v));
    }

    public Mesh glow(float amount) {
        return each(v -> v.glow = amount);
    }

    /** Binds each vertex to bones, by where it lies. */
    public Mesh skin(Function<Vector3, Skin> binding) {
        return each(v -> v.skin = binding.apply(v.position));
    }

    /** Gives each vertex the mean normal of the faces that share it, weighted by their area. */
    public Mesh smooth() {
        each(v -> v.normal.setZero());
        for (int corner = 0; corner < indices.size; corner += 3) {
            Vector3 face = faceNormal(corner);
            for (int i = corner; i < corner + 3; i++) {
                vertices.get(indices.get(i)).normal.add(face);
            }
        }
        return each(v -> v.normal.nor());
    }

    /** Shades every face flat. Faces in one plane still share their vertices. */
    public Mesh flat() {
        return crease(FLAT_DEGREES);
    }

    /** Makes a hard edge wherever faces meet at more than this angle, and shades the rest smooth. */
    public Mesh crease(float degrees) {
        float limit = MathUtils.cosDeg(degrees);
        // Each vertex heads a chain of its copies; a copy's normal is that of the first face to use it.
        IntArray nextCopy = new IntArray();
        each(v -> {
            v.normal.setZero();
            nextCopy.add(-1);
        });
        for (int i = 0; i < indices.size; i++) {
            Vector3 face = faceNormal(i - i % 3).nor();
            int at = indices.get(i);
            while (!vertices.get(at).normal.isZero() && vertices.get(at).normal.dot(face) < limit) {
                if (nextCopy.get(at) < 0) {
                    Vertex copy = vertices.get(at).copy();
                    copy.normal.setZero();
                    nextCopy.set(at, vertices.size());
                    nextCopy.add(-1);
                    vertices.add(copy);
                }
                at = nextCopy.get(at);
            }
            if (vertices.get(at).normal.isZero()) {
                vertices.get(at).normal.set(face);
            }
            indices.set(i, at);
        }
        return smooth();
    }

    /** As long as twice the triangle's area. */
    private Vector3 faceNormal(int firstCorner) {
        Vector3 a = vertices.get(indices.get(firstCorner)).position;
        Vector3 b = vertices.get(indices.get(firstCorner + 1)).position;
        Vector3 c = vertices.get(indices.get(firstCorner + 2)).position;
        return b.cpy().sub(a).crs(c.x - a.x, c.y - a.y, c.z - a.z);
    }

    private Mesh rewind() {
        for (int i = 0; i < indices.size; i += 3) {
            indices.swap(i + 1, i + 2);
        }
        return this;
    }
}
