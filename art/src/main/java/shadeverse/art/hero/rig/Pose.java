package shadeverse.art.hero.rig;

import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;

/**
 * A body's attitude as numbers that can be mixed and mirrored. Angles are degrees: pitch tips forward, yaw turns right
 * and roll tips right. Lengths are metres from the floor under the standing figure. A side is -1 or 1.
 */
public final class Pose {
    // Mirroring negates the first LATERAL channels and swaps the two sides' limbs.
    static final int HIPS_RIGHT = 0;
    static final int PELVIS_YAW = 1;
    static final int PELVIS_ROLL = 2;
    static final int SPINE_YAW = 3;
    static final int SPINE_ROLL = 4;
    static final int HEAD_YAW = 5;
    static final int HEAD_ROLL = 6;
    private static final int CAPE = 7;
    private static final int LATERAL = 8;
    static final int HIPS_UP = 8;
    static final int HIPS_FORWARD = 9;
    static final int PELVIS_PITCH = 10;
    static final int SPINE_PITCH = 11;
    static final int HEAD_PITCH = 12;
    static final int STRETCH = 13;
    private static final int WINGS = 14;
    private static final int TRUNK = 15;

    static final int ARM_SWING = 0;
    static final int ARM_OUT = 1;
    static final int ARM_TWIST = 2;
    static final int ELBOW = 3;
    static final int PALM = 4;
    static final int WRIST = 5;
    static final int FIST = 6;
    static final int FOOT_OUT = 7;
    static final int FOOT_UP = 8;
    static final int FOOT_FORWARD = 9;
    static final int KNEE_OUT = 10;
    static final int PLANTED = 11;
    static final int HEEL = 12;
    private static final int LIMBS = 13;

    private static final float PUSHING_PALM = 80;
    private static final float PUSHING_WRIST = -55;

    /** Turns the whole figure about its hips, from facing north. Mixing leaves this and {@link #shift} alone. */
    public final Quaternion turn = new Quaternion();

    /** Moves the whole figure off the simulated position, along the world's axes. */
    public final Vector3 shift = new Vector3();

    private final float[] channels = new float[TRUNK + 2 * LIMBS];

    /** Takes every channel of {@code key}, as written for side 1 or in mirror image for side -1. */
    public Pose set(Pose key, int side) {
        return mix(key, side, 1);
    }

    /** Moves every channel this share of the way to {@code key}. */
    public Pose mix(Pose key, int side, float share) {
        for (int i = 0; i < TRUNK; i++) {
            float goal = i < LATERAL ? side * key.channels[i] : key.channels[i];
            channels[i] += (goal - channels[i]) * share;
        }
        for (int i = 0; i < 2 * LIMBS; i++) {
            float goal = key.channels[TRUNK + (side > 0 ? i : (i + LIMBS) % (2 * LIMBS))];
            channels[TRUNK + i] += (goal - channels[TRUNK + i]) * share;
        }
        return this;
    }

    /** Zeroes every channel. The methods below all add, so a pose is built, or layered upon, by calling them. */
    public Pose clear() {
        Arrays.fill(channels, 0);
        shift.setZero();
        return this;
    }

    /** Moves the hips from where they are when standing straight. */
    public Pose hips(float right, float up, float forward) {
        return add(HIPS_RIGHT, right).add(HIPS_UP, up).add(HIPS_FORWARD, forward);
    }

    public Pose pelvis(float pitch, float yaw, float roll) {
        return add(PELVIS_PITCH, pitch).add(PELVIS_YAW, yaw).add(PELVIS_ROLL, roll);
    }

    /** The chest, relative to the pelvis. */
    public Pose spine(float pitch, float yaw, float roll) {
        return add(SPINE_PITCH, pitch).add(SPINE_YAW, yaw).add(SPINE_ROLL, roll);
    }

    /** The head, relative to the chest. */
    public Pose head(float pitch, float yaw, float roll) {
        return add(HEAD_PITCH, pitch).add(HEAD_YAW, yaw).add(HEAD_ROLL, roll);
    }

    /**
     * Bends the shoulder and the elbow.
     *
     * @param swing 0 hangs, 90 points forward, 180 points up
     * @param out away from the body, up to 90
     * @param twist turns the bent forearm inward
     */
    public Pose arm(int side, float swing, float out, float twist, float elbow) {
        int at = limbs(side);
        return add(at + ARM_SWING, swing)
                .add(at + ARM_OUT, out)
                .add(at + ARM_TWIST, twist)
                .add(at + ELBOW, elbow);
    }

    /** Lets an arm fall straight by this share, so that a gesture can be added in its place. */
    public Pose dropArm(int side, float share) {
        for (int channel = ARM_SWING; channel <= ELBOW; channel++) {
            channels[limbs(side) + channel] *= 1 - share;
        }
        return this;
    }

    /** Moves one shoulder and elbow this share of the way to those of {@code key}. */
    public Pose mixArm(Pose key, int side, float share) {
        for (int at = limbs(side) + ARM_SWING; at <= limbs(side) + ELBOW; at++) {
            channels[at] += (key.channels[at] - channels[at]) * share;
        }
        return this;
    }

    /** Opens a hand by this share, palm first, as if to push. */
    public Pose openHand(int side, float share) {
        return hand(
                side,
                share * (PUSHING_PALM - get(side, PALM)),
                share * (PUSHING_WRIST - get(side, WRIST)),
                -share * get(side, FIST));
    }

    /**
     * Turns and closes the hand.
     *
     * @param palm 0 faces the thigh when the arm hangs, and 90 faces back
     * @param wrist bends toward the palm
     * @param fist from 0, open, to 1
     */
    public Pose hand(int side, float palm, float wrist, float fist) {
        int at = limbs(side);
        return add(at + PALM, palm).add(at + WRIST, wrist).add(at + FIST, fist);
    }

    /** Where the ankle reaches for, and how far the knee turns out. The toes point unless {@link #planted}. */
    public Pose leg(int side, float out, float up, float forward, float kneeOut) {
        int at = limbs(side);
        return add(at + FOOT_OUT, out)
                .add(at + FOOT_UP, up)
                .add(at + FOOT_FORWARD, forward)
                .add(at + KNEE_OUT, kneeOut);
    }

    /** Where an ankle reaches for, before the figure is turned. */
    public Vector3 ankle(int side, Vector3 out) {
        return out.set(side * get(side, FOOT_OUT), get(side, FOOT_UP), -get(side, FOOT_FORWARD));
    }

    /** Lays the sole along the floor, by {@code share}, with the heel raised by an angle. */
    public Pose planted(int side, float share, float heel) {
        return add(limbs(side) + PLANTED, share).add(limbs(side) + HEEL, heel);
    }

    /** Lengthens the whole figure by this share, keeping its volume. */
    public Pose stretch(float share) {
        return add(STRETCH, share);
    }

    /** Spreads the cape, from 0, loose, to 1, wings. */
    public Pose wings(float spread) {
        return add(WINGS, spread);
    }

    public float wings() {
        return channels[WINGS];
    }

    /** Streams the cape to the right, or to the left if negative. At 1 it leaves both legs in sight from behind. */
    public Pose cape(float aside) {
        return add(CAPE, aside);
    }

    public float cape() {
        return channels[CAPE];
    }

    float get(int channel) {
        return channels[channel];
    }

    float get(int side, int channel) {
        return channels[limbs(side) + channel];
    }

    private static int limbs(int side) {
        return side > 0 ? TRUNK : TRUNK + LIMBS;
    }

    private Pose add(int channel, float amount) {
        channels[channel] += amount;
        return this;
    }
}
