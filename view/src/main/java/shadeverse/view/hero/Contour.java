package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;

/**
 * The curves along which a posed body turns away from the eye, as ribbons for {@code hero-outline.glsl}. The screen has
 * no multisampling, and a ribbon, unlike a swollen copy of the body, knows how far each pixel is from its edge.
 */
final class Contour {
    static final int MOST_PIECES = 1024;
    static final int FLOATS_PER_PIECE = 4 * 7;

    private final Vertex[] rest;
    private final int[] triangles;
    private final Vector3[] positions;
    private final Vector3[] normals;
    private final float[] facing;
    private final float[] vertices = new float[MOST_PIECES * FLOATS_PER_PIECE];
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private int floats;

    /** The hull must have no hard edge, where a curve would break. */
    Contour(Mesh hull) {
        rest = hull.vertices().toArray(new Vertex[0]);
        triangles = hull.indices();
        positions = new Vector3[rest.length];
        normals = new Vector3[rest.length];
        facing = new float[rest.length];
        for (int i = 0; i < rest.length; i++) {
            positions[i] = new Vector3();
            normals[i] = new Vector3();
        }
    }

    /** Each piece has two ends of two vertices: the point, 0 inside or 1 outside, and the normal. */
    float[] vertices() {
        return vertices;
    }

    /** Traces the curves for an eye measured from the hero, and returns the number of pieces. */
    int trace(Skeleton skeleton, Vector3 eye) {
        for (int i = 0; i < rest.length; i++) {
            pose(skeleton.matrices(), rest[i], positions[i], normals[i]);
            facing[i] = point.set(eye).sub(positions[i]).dot(normals[i]);
        }
        floats = 0;
        for (int at = 0; at < triangles.length && floats < vertices.length; at += 3) {
            // A curve crosses either two edges of a triangle or none.
            cross(triangles[at], triangles[at + 1]);
            cross(triangles[at + 1], triangles[at + 2]);
            cross(triangles[at + 2], triangles[at]);
        }
        return floats / FLOATS_PER_PIECE;
    }

    private void pose(float[] matrices, Vertex vertex, Vector3 position, Vector3 turned) {
        int first = vertex.skin.first() * Skeleton.FLOATS_PER_BONE;
        int second = vertex.skin.second() * Skeleton.FLOATS_PER_BONE;
        carry(matrices, first, vertex.position, 1, position);
        carry(matrices, first, vertex.normal, 0, turned);
        float blend = vertex.skin.blend();
        if (blend > 0) {
            position.lerp(carry(matrices, second, vertex.position, 1, point), blend);
            turned.lerp(carry(matrices, second, vertex.normal, 0, point), blend);
        }
    }

    private static Vector3 carry(float[] m, int at, Vector3 v, float w, Vector3 out) {
        return out.set(
                v.dot(m[at], m[at + 1], m[at + 2]) + w * m[at + 3],
                v.dot(m[at + 4], m[at + 5], m[at + 6]) + w * m[at + 7],
                v.dot(m[at + 8], m[at + 9], m[at + 10]) + w * m[at + 11]);
    }

    private void cross(int from, int to) {
        if ((facing[from] > 0) == (facing[to] > 0)) {
            return;
        }
        float share = facing[from] / (facing[from] - facing[to]);
        // An edge of the coarse hull is a chord, and the body bulges beyond it.
        point.set(positions[to]).sub(positions[from]);
        float bulge = share * (1 - share) / 2 * (point.dot(normals[to]) - point.dot(normals[from]));
        normal.set(normals[from]).lerp(normals[to], share).nor();
        point.scl(share).add(positions[from]).mulAdd(normal, bulge);
        for (int outside = 0; outside <= 1; outside++) {
            put(point);
            vertices[floats++] = outside;
            put(normal);
        }
    }

    private void put(Vector3 vector) {
        vertices[floats++] = vector.x;
        vertices[floats++] = vector.y;
        vertices[floats++] = vector.z;
    }
}
