package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;

/**
 * The body as the cloth meets it: a few mounds, a little larger than life, that rise out of the back. Cloth is only ever
 * lifted over them, so it cannot be caught on the wrong side of a limb.
 */
final class Obstacles {
    private record Mound(Bone bone, int side, float radius, float steepness, Vector3 centre) {
        Mound(Bone bone, int side, float radius) {
            this(bone, side, radius, 1 / (SPREAD * SPREAD * radius * radius), new Vector3());
        }
    }

    /** A mound is this much wider than it is high, so that cloth climbs it gently. */
    private static final float SPREAD = 1.9f;

    private final Mound[] mounds;

    Obstacles(float girth) {
        mounds = new Mound[] {
            new Mound(Bone.CHEST, 0, girth * 0.20f),
            new Mound(Bone.HEAD, 0, girth * 0.19f),
            new Mound(Bone.PELVIS, 0, girth * 0.21f),
            new Mound(Bone.FOREARM, Bone.LEFT, girth * 0.12f),
            new Mound(Bone.FOREARM, Bone.RIGHT, girth * 0.12f),
            new Mound(Bone.FOOT, Bone.LEFT, girth * 0.17f),
            new Mound(Bone.FOOT, Bone.RIGHT, girth * 0.17f),
        };
    }

    void follow(Skeleton skeleton, Chest chest, float wings) {
        for (Mound mound : mounds) {
            chest.enter(skeleton.point(mound.bone, mound.side, 0, mound.bone == Bone.HEAD ? 0.1f : 0, 0, mound.centre));
            // Wings pass under the arms.
            mound.centre.z -= mound.bone == Bone.FOREARM ? 0.5f * wings : 0;
        }
    }

    /** Takes a point in the chest's frame, and returns the z at which it is clear. */
    float lift(float x, float y, float z) {
        for (Mound mound : mounds) {
            Vector3 centre = mound.centre;
            float out = ((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y)) * mound.steepness;
            float top = centre.z + mound.radius * (1 - out * (0.4f + 0.6f * out));
            z = top > z ? top : z;
        }
        return z;
    }
}
