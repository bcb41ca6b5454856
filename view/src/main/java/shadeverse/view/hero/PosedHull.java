package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;

/**
 * A skinned mesh as one eye sees it. Which way a vertex faces is found without posing it, by taking the eye back through
 * each bone to the model at rest. Only the few vertices on the outline are then posed.
 */
final class PosedHull {
    private static final int STRIDE = 8;

    /** Positive where a vertex faces the eye. */
    final float[] facing;

    final Vector3[] positions;
    final Vector3[] normals;

    /** For each vertex: its normal, its plane's distance from the origin, its position and its blend. */
    private final float[] rest;

    /** For each vertex: its two bones. */
    private final int[] bones;

    private final int[] posedIn;
    private final float[] eyes = new float[3 * Bone.COUNT];
    private final float[] facedEyes = new float[eyes.length];
    private final Vector3 scratch = new Vector3();
    private float[] matrices = {};
    private int frame;

    PosedHull(Mesh hull) {
        int count = hull.vertices().size();
        facing = new float[count];
        positions = new Vector3[count];
        normals = new Vector3[count];
        rest = new float[count * STRIDE];
        bones = new int[count * 2];
        posedIn = new int[count];
        for (int i = 0; i < count; i++) {
            Vertex v = hull.vertices().get(i);
            Vector3 n = v.normal;
            Vector3 p = v.position;
            float[] numbers = {n.x, n.y, n.z, n.dot(p), p.x, p.y, p.z, v.skin.blend()};
            System.arraycopy(numbers, 0, rest, i * STRIDE, STRIDE);
            bones[2 * i] = v.skin.first();
            bones[2 * i + 1] = v.skin.second();
            positions[i] = new Vector3();
            normals[i] = new Vector3();
        }
    }

    /**
     * Takes a new pose, and an eye measured from the hero.
     *
     * @return whether {@link #facing} has been renewed. It stands until some bone has turned by {@code staleRadians} to the eye
     */
    boolean face(Skeleton skeleton, Vector3 eye, float staleRadians) {
        float[] m = skeleton.matrices();
        matrices = m;
        frame++;
        float moved = 0;
        for (int bone = 0; bone < Bone.COUNT; bone++) {
            int at = bone * Skeleton.FLOATS_PER_BONE;
            scratch.set(eye).sub(m[at + 3], m[at + 7], m[at + 11]);
            for (int axis = 0; axis < 3; axis++) {
                int i = 3 * bone + axis;
                eyes[i] = scratch.dot(m[at + axis], m[at + 4 + axis], m[at + 8 + axis]);
                moved = Math.max(moved, Math.abs(eyes[i] - facedEyes[i]));
            }
        }
        if (moved < staleRadians * eye.len()) {
            return false;
        }
        System.arraycopy(eyes, 0, facedEyes, 0, eyes.length);
        float[] r = rest;
        float[] e = eyes;
        for (int i = 0, at = 0; i < facing.length; i++, at += STRIDE) {
            int a = 3 * bones[2 * i];
            int b = 3 * bones[2 * i + 1];
            float first = r[at] * e[a] + r[at + 1] * e[a + 1] + r[at + 2] * e[a + 2];
            float second = r[at] * e[b] + r[at + 1] * e[b + 1] + r[at + 2] * e[b + 2];
            facing[i] = first + (second - first) * r[at + 7] - r[at + 3];
        }
        return true;
    }

    /** Brings one vertex's position and normal up to date. */
    void pose(int vertex) {
        if (posedIn[vertex] == frame) {
            return;
        }
        posedIn[vertex] = frame;
        int at = vertex * STRIDE;
        int first = bones[2 * vertex] * Skeleton.FLOATS_PER_BONE;
        carry(first, at + 4, 1, positions[vertex]);
        carry(first, at, 0, normals[vertex]);
        float blend = rest[at + 7];
        if (blend > 0) {
            int second = bones[2 * vertex + 1] * Skeleton.FLOATS_PER_BONE;
            positions[vertex].lerp(carry(second, at + 4, 1, scratch), blend);
            normals[vertex].lerp(carry(second, at, 0, scratch), blend);
        }
    }

    private Vector3 carry(int at, int from, float w, Vector3 out) {
        float[] m = matrices;
        float x = rest[from];
        float y = rest[from + 1];
        float z = rest[from + 2];
        return out.set(
                x * m[at] + y * m[at + 1] + z * m[at + 2] + w * m[at + 3],
                x * m[at + 4] + y * m[at + 5] + z * m[at + 6] + w * m[at + 7],
                x * m[at + 8] + y * m[at + 9] + z * m[at + 10] + w * m[at + 11]);
    }
}
