package shadeverse.art.hero.rig;

import static shadeverse.art.hero.rig.Bone.CHEST;
import static shadeverse.art.hero.rig.Bone.COLLAR;
import static shadeverse.art.hero.rig.Bone.FINGERS;
import static shadeverse.art.hero.rig.Bone.FINGERTIPS;
import static shadeverse.art.hero.rig.Bone.FOOT;
import static shadeverse.art.hero.rig.Bone.FOREARM;
import static shadeverse.art.hero.rig.Bone.HAIR;
import static shadeverse.art.hero.rig.Bone.HAND;
import static shadeverse.art.hero.rig.Bone.HEAD;
import static shadeverse.art.hero.rig.Bone.PELVIS;
import static shadeverse.art.hero.rig.Bone.SHIN;
import static shadeverse.art.hero.rig.Bone.THIGH;
import static shadeverse.art.hero.rig.Bone.UPPER_ARM;
import static shadeverse.art.hero.rig.Bone.WAIST;
import static shadeverse.art.hero.rig.Turns.spin;
import static shadeverse.art.hero.rig.Turns.tilt;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/**
 * Turns a pose into a matrix for each bone: trunk and arms by their angles, legs by reaching for their ankles. What it
 * gives out is along the world's axes, measured from the hero's simulated position.
 */
public final class Skeleton {
    /** Three rows of four for each bone. */
    public static final int FLOATS_PER_BONE = 12;

    private static final float LEG_BONE = THIGH.y - SHIN.y;
    private static final float EASY_REACH = 0.98f;
    private static final float POINTED_TOES = 42;
    private static final float SHRUG = 26;
    private static final float KNUCKLE_CURL = 88;

    private final float[] matrices = new float[Bone.COUNT * FLOATS_PER_BONE];
    private final Quaternion[] turns = new Quaternion[Bone.COUNT];
    private final Vector3[] joints = new Vector3[Bone.COUNT];
    private final Quaternion step = new Quaternion();
    private final Vector3 x = new Vector3();
    private final Vector3 y = new Vector3();
    private final Vector3 z = new Vector3();
    private final Bone[] bones = Bone.values();

    // The whole figure's axes in the world, stretched.
    private final Vector3 right = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 back = new Vector3();

    private final float size;
    private final float narrowing;
    private float hairLift;
    private float hairSweep;

    /**
     * @param size scales the whole figure, and every length in its poses
     * @param narrowing how far each arm's socket is moved toward the neck
     */
    public Skeleton(float size, float narrowing) {
        this.size = size;
        this.narrowing = narrowing;
        for (int i = 0; i < Bone.COUNT; i++) {
            turns[i] = new Quaternion();
            joints[i] = new Vector3();
        }
    }

    public void solve(Pose pose) {
        trunk(pose);
        tilt(hang(HAIR, HEAD, 0), hairLift, 0, -hairSweep);
        for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
            arm(pose, side);
            leg(pose, side);
        }
        float length = 1 + pose.get(Pose.STRETCH);
        float girth = 1 / (float) Math.sqrt(length);
        right.set(size * girth, 0, 0).mul(pose.turn);
        up.set(0, size * length, 0).mul(pose.turn);
        back.set(0, 0, size * girth).mul(pose.turn);
        for (Bone bone : bones) {
            writeMatrix(pose, bone, Bone.RIGHT);
            if (bone.x > 0) {
                writeMatrix(pose, bone, Bone.LEFT);
            }
        }
    }

    /** Raises an arm, which the pose has left hanging, to point along a direction in the world. */
    public void aim(Pose pose, int side, Vector3 direction) {
        trunk(pose);
        x.set(direction)
                .mul(step.set(pose.turn).mul(turns[CHEST.index(0)]).conjugate())
                .nor();
        float swing = 180 + MathUtils.atan2Deg(x.z, x.y);
        pose.arm(side, swing, MathUtils.asinDeg(side * x.x), 0, 0);
    }

    /** Lowers an arm, which the pose has left hanging, to put its knuckles on a point beside the standing figure. */
    public void reach(Pose pose, int side, Vector3 point) {
        trunk(pose);
        hang(COLLAR, CHEST, side);
        hang(UPPER_ARM, COLLAR, side);
        x.set(point)
                .sub(joints[UPPER_ARM.index(side)])
                .mul(step.set(turns[CHEST.index(0)]).conjugate());
        float bend = MathUtils.acosDeg(softened(x.len() / (UPPER_ARM.y - FINGERS.y)));
        x.nor();
        pose.arm(side, MathUtils.atan2Deg(-x.z, -x.y) - bend, MathUtils.asinDeg(side * x.x), 0, 2 * bend);
    }

    /** Sets the degrees that hair stands off the back and toward the right shoulder, from the next pose on. */
    public void blowHair(float lift, float sweep) {
        hairLift = lift;
        hairSweep = sweep;
    }

    public float size() {
        return size;
    }

    public float[] matrices() {
        return matrices;
    }

    public Vector3 joint(Bone bone, int side, Vector3 out) {
        return point(bone, side, 0, 0, 0, out);
    }

    /** Where a bone carries the point that lies this far outward, up and back from its joint. */
    public Vector3 point(Bone bone, int side, float outward, float up, float back, Vector3 out) {
        int at = bone.index(side) * FLOATS_PER_BONE;
        out.set(side * (bone.modelX() + outward), bone.y + up, back);
        return out.set(row(at, out), row(at + 4, out), row(at + 8, out));
    }

    /** Where a bone's own x (0), y (1) or z (2) axis points. */
    public Vector3 axis(Bone bone, int side, int axis, Vector3 out) {
        int at = bone.index(side) * FLOATS_PER_BONE + axis;
        return out.set(matrices[at], matrices[at + 4], matrices[at + 8]).nor();
    }

    private float row(int at, Vector3 point) {
        return point.dot(matrices[at], matrices[at + 1], matrices[at + 2]) + matrices[at + 3];
    }

    private void trunk(Pose pose) {
        int pelvis = PELVIS.index(0);
        joints[pelvis].set(pose.get(Pose.HIPS_RIGHT), PELVIS.y + pose.get(Pose.HIPS_UP), -pose.get(Pose.HIPS_FORWARD));
        tilt(turns[pelvis].idt(), pose.get(Pose.PELVIS_PITCH), pose.get(Pose.PELVIS_YAW), pose.get(Pose.PELVIS_ROLL));
        float pitch = pose.get(Pose.SPINE_PITCH) / 2;
        float yaw = pose.get(Pose.SPINE_YAW) / 2;
        float roll = pose.get(Pose.SPINE_ROLL) / 2;
        tilt(hang(WAIST, PELVIS, 0), pitch, yaw, roll);
        tilt(hang(CHEST, WAIST, 0), pitch, yaw, roll);
        tilt(hang(HEAD, CHEST, 0), pose.get(Pose.HEAD_PITCH), pose.get(Pose.HEAD_YAW), pose.get(Pose.HEAD_ROLL));
    }

    private void arm(Pose pose, int side) {
        float swing = pose.get(side, Pose.ARM_SWING);
        float out = pose.get(side, Pose.ARM_OUT);
        float raised = (1 - Ease.cos(swing / 360) * Ease.cos(out / 360)) / 2;
        spin(hang(COLLAR, CHEST, side), Vector3.Z, side * SHRUG * raised * raised);

        // The shrug moves the socket but must not turn the arm, or an aimed arm would miss.
        Quaternion upper = hang(UPPER_ARM, COLLAR, side).set(turns[CHEST.index(0)]);
        spin(upper, Vector3.X, swing);
        spin(upper, Vector3.Z, side * out);
        spin(upper, Vector3.Y, side * pose.get(side, Pose.ARM_TWIST));
        spin(hang(FOREARM, UPPER_ARM, side), Vector3.X, pose.get(side, Pose.ELBOW));
        Quaternion hand = spin(hang(HAND, FOREARM, side), Vector3.Y, side * pose.get(side, Pose.PALM));
        spin(hand, Vector3.Z, -side * pose.get(side, Pose.WRIST));
        float curl = -side * KNUCKLE_CURL * pose.get(side, Pose.FIST);
        spin(hang(FINGERS, HAND, side), Vector3.Z, curl);
        spin(hang(FINGERTIPS, FINGERS, side), Vector3.Z, curl);
    }

    private void leg(Pose pose, int side) {
        Quaternion thigh = hang(THIGH, PELVIS, side);
        float kneeOut = side * pose.get(side, Pose.KNEE_OUT);
        y.set(joints[THIGH.index(side)])
                .sub(
                        side * pose.get(side, Pose.FOOT_OUT),
                        pose.get(side, Pose.FOOT_UP),
                        -pose.get(side, Pose.FOOT_FORWARD));
        float bend = MathUtils.acosDeg(softened(y.len() / (2 * LEG_BONE)));

        // Swing the straight leg sideways and then forward on to the ankle. Only a leg held straight out to the side,
        // which no pose asks for, has no such pair of angles.
        y.nor();
        spin(thigh.idt(), Vector3.X, MathUtils.atan2Deg(y.z, y.y));
        spin(thigh, Vector3.Z, -MathUtils.asinDeg(y.x));
        spin(thigh, Vector3.Y, -kneeOut);
        spin(thigh, Vector3.X, bend);
        spin(hang(SHIN, THIGH, side), Vector3.X, -2 * bend);

        Quaternion foot = spin(hang(FOOT, SHIN, side), Vector3.X, -POINTED_TOES);
        Turns.mix(foot, tilt(step.idt(), pose.get(side, Pose.HEEL), kneeOut, 0), pose.get(side, Pose.PLANTED));
    }

    /** A knee would snap as the leg locks straight, so the last of its reach is approached and never met. */
    private static float softened(float reach) {
        float rest = 1 - EASY_REACH;
        return reach < EASY_REACH ? reach : EASY_REACH + rest * Ease.toward(rest, reach - EASY_REACH);
    }

    /** Puts a bone at the end of its parent, turned alike, and returns its turn for bending. */
    private Quaternion hang(Bone bone, Bone parent, int side) {
        Quaternion turn = turns[bone.index(side)].set(turns[parent.index(side)]);
        joints[bone.index(side)]
                .set(side * (bone.x - parent.x - (bone == UPPER_ARM ? narrowing : 0)), bone.y - parent.y, 0)
                .mul(turn)
                .add(joints[parent.index(side)]);
        return turn;
    }

    private void writeMatrix(Pose pose, Bone bone, int side) {
        int index = bone.index(side);
        int at = index * FLOATS_PER_BONE;
        Quaternion q = turns[index];
        writeColumn(
                at,
                toWorld(1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w), 2 * (q.x * q.z - q.y * q.w), x));
        writeColumn(
                at + 1,
                toWorld(2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.x * q.w), y));
        writeColumn(
                at + 2,
                toWorld(2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w), 1 - 2 * (q.x * q.x + q.y * q.y), z));
        toWorld(joints[index].x, joints[index].y - PELVIS.y, joints[index].z, z)
                .add(0, size * PELVIS.y, 0)
                .add(pose.shift);
        writeColumn(at + 3, z.mulAdd(x, -side * bone.modelX()).mulAdd(y, -bone.y));
    }

    private Vector3 toWorld(float a, float b, float c, Vector3 out) {
        return out.set(
                a * right.x + b * up.x + c * back.x,
                a * right.y + b * up.y + c * back.y,
                a * right.z + b * up.z + c * back.z);
    }

    private void writeColumn(int at, Vector3 column) {
        matrices[at] = column.x;
        matrices[at + 4] = column.y;
        matrices[at + 8] = column.z;
    }
}
