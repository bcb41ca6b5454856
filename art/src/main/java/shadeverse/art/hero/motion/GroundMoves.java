package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.rig.Pose;
import shadeverse.sim.Ramps;

/** Running, stopping and landing. */
final class GroundMoves {
    static final float HARD_LANDING_SECONDS = 0.55f;
    private static final float KNEE_DOWN_SECONDS = 0.2f;

    private static final float FULL_LEAN = 17;
    private static final float FULL_LEAN_SPEED = 22;
    private static final float BANK = 20;

    /** A fall this fast gives the deepest crouch short of a hard landing. */
    private static final float DEEPEST_FALL = 45;

    private static final float DEEPEST_CROUCH = 0.5f;

    /** The right knee and fist on the floor, the other arm flung back. */
    static final Pose THREE_POINT = new Pose()
            .cape(1)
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

    private final Gait gait;
    private final RestMoves rest;

    GroundMoves(Gait gait, RestMoves rest) {
        this.gait = gait;
        this.rest = rest;
    }

    void stride(Pose pose, Motion motion, float age, float landingSpeed, int restSide) {
        float speed = motion.levelSpeed();
        float lean = FULL_LEAN * Math.min(1, speed / FULL_LEAN_SPEED);
        float bank = BANK * motion.bank;
        float still = Ramps.smooth(1.4f, 0.1f, speed);
        float drop = Math.min(1, landingSpeed / DEEPEST_FALL);
        float crouch = DEEPEST_CROUCH * drop * Ramps.smooth(0.24f + 0.26f * drop, 0.08f, age) * (0.55f + 0.45f * still);

        gait.run(pose, speed, crouch, motion.seconds);
        pose.hips(0.008f * bank, 0, 0).pelvis(0.7f * lean, 0, bank).spine(0.3f * lean, 0, 0);
        pose.head(-lean, bank, -bank).cape(0.9f * restSide);

        rest.stand(pose, motion, still, restSide);

        crouch(pose, crouch);
    }

    void hardLanding(Pose pose, Motion motion, float age, int side, int restSide) {
        stride(pose, motion, age, 0, restSide);
        float rises = Move.HARD_LANDING.limbBlend + KNEE_DOWN_SECONDS;
        pose.mix(THREE_POINT, side, Ramps.smooth(HARD_LANDING_SECONDS, rises, age));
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
