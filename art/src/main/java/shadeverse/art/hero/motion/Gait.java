package shadeverse.art.hero.motion;

import static com.badlogic.gdx.math.MathUtils.lerp;
import static shadeverse.art.hero.Ease.cos;
import static shadeverse.art.hero.Ease.sin;

import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.sim.Ramps;

/**
 * The stride, from a walk to a bounding sprint. A foot on the floor moves back at exactly the speed of travel; a leg
 * can do so for less than a metre, so the faster the run, the more of it is flight.
 */
final class Gait {
    private static final float SPRINT = 22;
    private static final float WALK_HERTZ = 0.85f;
    private static final float SPRINT_HERTZ = 2.35f;
    private static final float WALK_DUTY = 0.56f;
    private static final float LONGEST_CONTACT = 0.86f;

    /** The share of a contact that lies ahead of the hips. */
    private static final float AHEAD = 0.38f;

    /** From the ankle to the ball of the foot, about which the heel lifts. */
    private static final float BALL = 0.14f;

    /** A shove takes him from a standstill to speed at once, and the stride must not snap open with it. */
    private static final float CONTACT_LAG = 0.015f;

    private static final float PUSH_OFF_HEEL = 48;
    private static final float HEEL_KICK = 0.54f;

    /** In cycles. The right foot lands at 0 and the left at a half. */
    private float phase;

    /** How far a foot travels while it is on the floor. */
    private float contact;

    /** The side whose knee is coming through. */
    int leadingSide() {
        return drive() > 0 ? Bone.RIGHT : Bone.LEFT;
    }

    /** Steps the cycle at this many strides a second, and returns how far through it is. */
    float advance(float hertz, float seconds) {
        phase = (phase + hertz * seconds) % 1;
        return phase;
    }

    /**
     * Adds one frame of running at this speed to a cleared pose.
     *
     * @param stoop how far the caller will lower the hips, which the heels must stay under
     */
    void run(Pose pose, float speed, float stoop, float seconds) {
        float hertz = lerp(WALK_HERTZ, SPRINT_HERTZ, (float) Math.sqrt(Math.min(1, speed / SPRINT)));
        advance(hertz, seconds);
        float cycleMetres = speed / hertz;
        float duty = Math.min(WALK_DUTY, LONGEST_CONTACT / Math.max(cycleMetres, LONGEST_CONTACT));
        contact += (duty * cycleMetres - contact) * Ease.toward(CONTACT_LAG, seconds);
        float effort = lerp(0.14f, 1, Ramps.smooth(0, 11, speed));
        float drive = drive() * effort;
        float flight = -cos(2 * phase - duty);

        pose.hips(0.018f * sin(phase), -0.055f + effort * (0.05f * flight - 0.025f), 0)
                .pelvis(0, -11 * drive, -3 * effort * cos(phase))
                .spine(0, 27 * drive, 4 * effort * cos(phase))
                .head(0, -16 * drive, 0);
        for (int side = Bone.LEFT; side <= Bone.RIGHT; side += 2) {
            foot(pose, side, side > 0 ? phase : (phase + 0.5f) % 1, duty, contact, effort, stoop);
            float pump = -side * drive;
            pose.arm(side, 4 + 68 * pump, 12 + 16 * effort - 10 * pump, 20, lerp(18, 78, effort) + 30 * pump)
                    .hand(side, 10, 0, lerp(0.4f, 1, effort));
        }
    }

    /** 1 when the right knee is furthest forward, -1 when the left is. */
    private float drive() {
        return cos(phase - 0.74f);
    }

    /** The side whose foot came down last. */
    int lastLanded() {
        return phase < 0.5f ? 1 : -1;
    }

    private static void foot(Pose pose, int side, float phase, float duty, float contact, float effort, float stoop) {
        float forward;
        float lift = 0;
        float heel;
        float planted = 1;
        if (phase < duty) {
            forward = contact * (AHEAD - phase / duty);
            heel = PUSH_OFF_HEEL * Ramps.smooth(0.4f, 1, phase / duty);
        } else {
            // The heel follows through and folds under the seat; then the foot overreaches and paws back.
            float swing = (phase - duty) / (1 - duty);
            float arc = sin(swing * (1.55f - 0.55f * swing) / 2);
            forward = contact * (AHEAD - Ramps.smooth(1, 0, swing)) - 0.33f * effort * sin(swing);
            lift = Math.max(0, HEEL_KICK - 1.3f * stoop) * effort * arc;
            heel = PUSH_OFF_HEEL * Ramps.smooth(0.8f, 0.1f, swing);
            planted = 1 - 0.8f * effort * arc;
        }
        float sin = sin(heel / 360);
        float cos = cos(heel / 360);
        float ankle = Bone.FOOT.y;
        pose.leg(
                        side,
                        0.09f + 0.16f * lift,
                        lift + BALL * sin + ankle * cos,
                        forward + BALL * (1 - cos) + ankle * sin,
                        0)
                .planted(side, planted, heel);
    }
}
