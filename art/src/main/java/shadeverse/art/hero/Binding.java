package shadeverse.art.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Skin;
import shadeverse.sim.Ramps;

/** Which bones carry each point of a hero's body. Flesh blends from one bone to the next across each joint. */
final class Binding {
    private Binding() {}

    static Skin trunk(Vector3 p) {
        if (p.y > 1.37f) {
            float shoulder = Ramps.smooth(0.05f, 0.2f, Math.abs(p.x)) * Ramps.smooth(1.37f, 1.48f, p.y);
            return new Skin(Bone.CHEST.index(0), Bone.COLLAR.index(p.x), shoulder);
        }
        return p.y > 1.2f ? across(Bone.WAIST, Bone.CHEST, 0.08f, p) : across(Bone.PELVIS, Bone.WAIST, 0.07f, p);
    }

    static Skin hood(Vector3 p) {
        return across(Bone.CHEST, Bone.HEAD, 0.06f, p);
    }

    /** Each tail follows its thigh, and the middle stays with the pelvis. */
    static Skin skirt(Vector3 p) {
        float carried = 0.85f * Ramps.smooth(1.04f, 0.86f, p.y) * Ramps.smooth(0, 0.08f, Math.abs(p.x));
        return p.y > 1.06f ? trunk(p) : new Skin(Bone.PELVIS.index(0), Bone.THIGH.index(p.x), carried);
    }

    static Skin ponytail(Vector3 p) {
        float loose = Ramps.smooth(0.1f, 0.26f, p.z) * (0.4f + 0.6f * Ramps.smooth(1.9f, 1.5f, p.y));
        return new Skin(Bone.HEAD.index(0), Bone.HAIR.index(0), loose);
    }

    static Skin leg(Vector3 p) {
        if (p.y > 0.8f) {
            return new Skin(Bone.THIGH.index(p.x), Bone.PELVIS.index(0), Ramps.smooth(0.92f, 1.08f, p.y));
        }
        return p.y > 0.3f ? across(Bone.THIGH, Bone.SHIN, -0.05f, p) : ankle(p);
    }

    static Skin arm(Vector3 p) {
        if (p.y > 1) {
            return across(Bone.UPPER_ARM, Bone.FOREARM, -0.04f, p);
        }
        if (p.y > 0.86f) {
            return across(Bone.FOREARM, Bone.HAND, -0.012f, p);
        }
        return p.y > 0.79f
                ? across(Bone.HAND, Bone.FINGERS, -0.012f, p)
                : across(Bone.FINGERS, Bone.FINGERTIPS, -0.01f, p);
    }

    /** The instep rises above the joint, but all of it belongs to the foot. */
    private static Skin ankle(Vector3 p) {
        return new Skin(Bone.SHIN.index(p.x), Bone.FOOT.index(p.x), Ramps.smooth(0.17f, 0.09f, p.y));
    }

    /** Blends across the child's joint, over {@code reach} each way: upward if positive, downward if negative. */
    private static Skin across(Bone parent, Bone child, float reach, Vector3 p) {
        return new Skin(parent.index(p.x), child.index(p.x), Ramps.smooth(child.y - reach, child.y + reach, p.y));
    }
}
