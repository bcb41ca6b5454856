package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;

/** The frame that the cape hangs in: x to the right, y up the spine and z out of the back, from the chest's joint. */
final class Chest {
    final Vector3 right = new Vector3();
    final Vector3 up = new Vector3();
    final Vector3 back = new Vector3();
    private final Vector3 joint = new Vector3();

    void follow(Skeleton skeleton) {
        skeleton.joint(Bone.CHEST, 0, joint);
        skeleton.axis(Bone.CHEST, 0, 0, right);
        skeleton.axis(Bone.CHEST, 0, 1, up);
        skeleton.axis(Bone.CHEST, 0, 2, back);
    }

    /** Takes a point from the world's axes into this frame. */
    Vector3 enter(Vector3 point) {
        point.sub(joint);
        return point.set(point.dot(right), point.dot(up), point.dot(back));
    }

    void leave(float x, float y, float z, Vector3 out) {
        out.set(
                joint.x + x * right.x + y * up.x + z * back.x,
                joint.y + x * right.y + y * up.y + z * back.y,
                joint.z + x * right.z + y * up.z + z * back.z);
    }
}
