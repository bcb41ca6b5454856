package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;

/**
 * A skinned mesh as one eye sees it. Which way a vertex faces is found without posing it, by taking the eye back through
 * each bone to the model at rest.
 */
final class PosedHull {
    private static final int STRIDE = 8;

    /** Positive where a vertex faces the eye. */
    final float[] facing;

    /** For each vertex: its normal, its plane's distance from the origin, its position and its blend. */
    private final float[] rest;

    /** For each vertex: its {@link HeroGeometry#pair} of bones. */
    private final int[] bones;

    private final float[] eyes = new float[3 * Bone.COUNT];
    private final float[] facedEyes = new float[eyes.length];
    private final Vector3 scratch = new Vector3();

    PosedHull(Mesh hull) {
        int count = hull.vertices().size();
        facing = new float[count];

        rest = new float[count * STRIDE];
        bones = new int[count];
        for (int i = 0; i < count; i++) {
            Vertex v = hull.vertices().get(i);
            Vector3 n = v.normal;
            Vector3 p = v.position;
            float[] numbers = {n.x, n.y, n.z, n.dot(p), p.x, p.y, p.z, v.skin.blend()};
            System.arraycopy(numbers, 0, rest, i * STRIDE, STRIDE);
            bones[i] = HeroGeometry.pair(v.skin);
        }
    }

    /**
     * Takes a new pose, and an eye measured from the hero.
     *
     * @return whether {@link #facing} has been renewed. It stands until some bone has turned by {@code staleRadians} to the eye
     */
    boolean face(Skeleton skeleton, Vector3 eye, float staleRadians) {
        float[] m = skeleton.matrices();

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
            int a = 3 * (bones[i] & 0xFF);
            int b = 3 * (bones[i] >> 8);
            float first = r[at] * e[a] + r[at + 1] * e[a + 1] + r[at + 2] * e[a + 2];
            float second = r[at] * e[b] + r[at + 1] * e[b + 1] + r[at + 2] * e[b + 2];
            facing[i] = first + (second - first) * r[at + 7] - r[at + 3];
        }
        return true;
    }

    /** Adds the point at which an edge turns from the eye. */
    void cross(int from, int to, Ribbons ribbons) {
        float[] r = rest;
        int a = from * STRIDE;
        int b = to * STRIDE;
        float share = facing[from] / (facing[from] - facing[to]);
        float turnX = r[b] - r[a];
        float turnY = r[b + 1] - r[a + 1];
        float turnZ = r[b + 2] - r[a + 2];
        float alongX = r[b + 4] - r[a + 4];
        float alongY = r[b + 5] - r[a + 5];
        float alongZ = r[b + 6] - r[a + 6];
        float x = r[a] + share * turnX;
        float y = r[a + 1] + share * turnY;
        float z = r[a + 2] + share * turnZ;
        // An edge of the coarse hull is a chord, and the body bulges beyond it.
        float bulge = 0.5f * share * (1 - share) * (alongX * turnX + alongY * turnY + alongZ * turnZ);
        // Where its ends have different bones, they blend so little that the nearer end's will do.
        float blended = bones[from] == bones[to] ? share : share < 0.5f ? 0 : 1;
        ribbons.add(
                r[a + 4] + share * alongX + bulge * x,
                r[a + 5] + share * alongY + bulge * y,
                r[a + 6] + share * alongZ + bulge * z,
                HeroGeometry.direction(x, y, z, 1),
                HeroGeometry.bones(bones[share < 0.5f ? from : to], r[a + 7] + blended * (r[b + 7] - r[a + 7])));
    }
}
