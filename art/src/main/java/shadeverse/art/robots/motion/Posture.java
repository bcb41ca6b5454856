package shadeverse.art.robots.motion;

import java.util.Arrays;

/**
 * A robot's pose as a row of dials, each of which follows its setting on a spring, so that no change can pop. Angles are
 * degrees. The hips and feet move in hip heights and the hands in arm lengths, so one pose serves every body.
 */
final class Posture {
    static final int LEFT = 0;
    static final int RIGHT = 1;

    /** These come in threes: out, up and ahead; or pitch, yaw and roll. */
    static final int HIPS = 0;

    static final int LEAN = 3;
    static final int CHEST = 6;
    static final int HEAD = 9;

    /** Four for each side: a hand's place from its shoulder, and how far it is bent back. */
    static final int HAND = 12;

    /** Three for each side: where a foot belongs on the ground, and where it hangs from its hip when off it. */
    static final int FOOT = 20;

    static final int DANGLE = 26;
    static final int HEADING = 32;
    static final int GUN_PITCH = 33;

    /** The rest run from 0 to 1. */
    static final int AIRBORNE = 34;

    static final int ARM_SWING = 35;
    static final int EYE = 36;
    static final int CHARGE = 37;
    static final int RECOIL = 38;
    static final int SPREAD = 39;
    private static final int DIALS = 40;

    /** A little under critical, so that heavy parts overshoot and settle. */
    private static final float DAMPING = 0.5f;

    final float[] now = new float[DIALS];

    /** In radians a second. */
    float stiffness;

    private final float[] setting = new float[DIALS];
    private final float[] speed = new float[DIALS];
    private float share;

    Posture clear() {
        Arrays.fill(setting, 0);
        return by(1);
    }

    /** Later settings go only this share of the way from the earlier ones, which is how keys are blended. */
    Posture by(float amount) {
        share = amount;
        return this;
    }

    Posture set(int dial, float value) {
        setting[dial] += (value - setting[dial]) * share;
        return this;
    }

    Posture add(int dial, float value) {
        setting[dial] += value * share;
        return this;
    }

    private Posture set(int first, float a, float b, float c) {
        return set(first, a).set(first + 1, b).set(first + 2, c);
    }

    Posture hips(float right, float up, float ahead) {
        return set(HIPS, right, up, ahead);
    }

    Posture lean(float pitch, float yaw, float roll) {
        return set(LEAN, pitch, yaw, roll);
    }

    Posture chest(float pitch, float yaw, float roll) {
        return set(CHEST, pitch, yaw, roll);
    }

    Posture head(float pitch, float yaw, float roll) {
        return set(HEAD, pitch, yaw, roll);
    }

    Posture hand(int side, float out, float up, float ahead) {
        return set(HAND + 4 * side, out, up, ahead);
    }

    Posture hands(float out, float up, float ahead) {
        return hand(LEFT, out, up, ahead).hand(RIGHT, out, up, ahead);
    }

    Posture wrist(int side, float degrees) {
        return set(HAND + 4 * side + 3, degrees);
    }

    Posture foot(int side, float out, float up, float ahead) {
        return set(FOOT + 3 * side, out, up, ahead);
    }

    /** Feet apart, with the left this far ahead and the right as far behind. */
    Posture stance(float out, float ahead) {
        return foot(LEFT, out, 0, ahead).foot(RIGHT, out, 0, -ahead);
    }

    Posture dangle(int side, float out, float up, float ahead) {
        return set(DANGLE + 3 * side, out, up, ahead);
    }

    void snap() {
        System.arraycopy(setting, 0, now, 0, DIALS);
        Arrays.fill(speed, 0);
    }

    /** An implicit step, which is stable however long the frame. */
    void follow(float seconds) {
        unwind(HEADING);
        unwind(LEAN);
        unwind(LEAN + 1);
        float pull = stiffness * stiffness * seconds;
        float kept = 1 / (1 + 2 * DAMPING * stiffness * seconds + pull * seconds);
        for (int i = 0; i < DIALS; i++) {
            speed[i] = (speed[i] + pull * (setting[i] - now[i])) * kept;
            now[i] += speed[i] * seconds;
        }
    }

    /** Makes an angle take the short way round. */
    private void unwind(int dial) {
        now[dial] += 360 * (float) Math.floor((setting[dial] - now[dial]) / 360 + 0.5f);
    }
}
