package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;

/** Standing, running and landing. */
final class GroundMoves {
    static final float HARD_LANDING_SECONDS = 0.55f;
    private static final float KNEE_DOWN_SECONDS = 0.2f;

    private static final float FULL_LEAN = 17;
    private static final float FULL_LEAN_SPEED = 22;
    private static final float BANK = 20;

    /** A fall this fast gives the deepest crouch short of a hard landing. */
    private static final float DEEPEST_FALL = 45;

    private static final float DEEPEST_CROUCH = 0.5f;

    /** Weight on the right leg, chest out, one shoulder dropped, ready. */
    private static final Pose STAND = new Pose()
            .hips(0.03f, -0.009f, 0.01f)
            .pelvis(3, 8, -4)
            .spine(-7, -2, 7)
            .head(7, -8, -3)
            .arm(RIGHT, -10, 25, 34, 32)
            .hand(RIGHT, 12, 6, 0.95f)
            .arm(LEFT, -4, 22, 30, 28)
            .hand(LEFT, 18, 8, 0.45f)
            .leg(RIGHT, 0.17f, 0.09f, -0.05f, 22)
            .planted(RIGHT, 1, 0)
            .leg(LEFT, 0.21f, 0.09f, 0.08f, 16)
            .planted(LEFT, 1, 0);

    /** The right knee and fist on the floor, the other arm flung back. */
    private static final Pose THREE_POINT = new Pose()
            .hips(0, -0.50f, -0.02f)
            .pelvis(46, 0, 4)
            .spine(30, -24, 6)
            .head(-48, 14, 0)
            .arm(RIGHT, 76, 28, 0, 6)
            .hand(RIGHT, 60, 0, 1)
            .arm(LEFT, -48, 58, 0, 16)
            .hand(LEFT, 0, -15, 0.1f)
            .leg(RIGHT, 0.15f, 0.18f, -0.44f, 8)
            .planted(RIGHT, 1, 68)
            .leg(LEFT, 0.40f, 0.09f, 0.16f, 34)
            .planted(LEFT, 1, 0);

    private GroundMoves() {}

    static void stride(Pose pose, Motion motion, Gait gait, float age, float landingSpeed) {
        float speed = motion.levelSpeed();
        float lean = FULL_LEAN * Math.min(1, speed / FULL_LEAN_SPEED);
        float bank = BANK * motion.bank;
        float still = Ease.between(1.4f, 0.1f, speed);
        float drop = Math.min(1, landingSpeed / DEEPEST_FALL);
        float crouch = DEEPEST_CROUCH * drop * Ease.between(0.24f + 0.26f * drop, 0.08f, age) * (0.55f + 0.45f * still);

        gait.run(pose, speed, crouch, motion.seconds);
        pose.hips(0.008f * bank, 0, 0).pelvis(0.7f * lean, 0, bank).spine(0.3f * lean, 0, 0);
        pose.head(-lean, bank, -bank);

        pose.mix(STAND, 1, still);
        idle(pose, motion, still);

        crouch(pose, crouch);
    }

    static void hardLanding(Pose pose, Motion motion, Gait gait, float age, int side) {
        stride(pose, motion, gait, age, 0);
        float rises = Move.HARD_LANDING.limbBlend + KNEE_DOWN_SECONDS;
        pose.mix(THREE_POINT, side, Ease.between(HARD_LANDING_SECONDS, rises, age));
    }

    /** Breathes, shifts his weight and looks about, on rhythms that seldom line up. */
    private static void idle(Pose pose, Motion motion, float share) {
        float breath = share * motion.wave(0.27f, 0);
        float weight = share * motion.wave(0.09f, 0.3f);
        float look = share * motion.wave(0.07f, 0) * motion.wave(0.11f, 0.2f);
        pose.hips(0.022f * weight, 0.004f * breath, 0)
                .pelvis(0, 0, -2 * weight)
                .spine(-2.2f * breath, 6 * look, 2.6f * weight)
                .head(1.6f * breath, 26 * look, 0);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            pose.arm(side, -1.5f * breath, 1.8f * breath, 0, 2 * breath);
        }
    }

    private static void crouch(Pose pose, float metres) {
        pose.hips(0, -metres, -0.25f * metres)
                .pelvis(55 * metres, 0, 0)
                .spine(35 * metres, 0, 0)
                .head(-65 * metres, 0, 0);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            pose.arm(side, (30 - 50 * side) * metres, 70 * metres, 0, 30 * metres)
                    .leg(side, 0, 0, 0, 30 * metres);
        }
    }
}
