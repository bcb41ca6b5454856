package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.Costume;
import shadeverse.art.hero.rig.Pose;

/**
 * One hero's way of resting. In each key the cloth streams to the right and the body turns left, where a camera behind
 * sees its limbs in the clear.
 *
 * @param across on a rail that runs across. The left foot and hand are placed afterwards
 * @param along on a rail that runs ahead
 * @param stretches whether the left leg goes out along a rail that has room for it
 */
record RestPoses(Pose stand, Pose atEase, Pose across, Pose along, Pose lookout, boolean stretches) {
    /** All his weight on the left leg, that hip up and that shoulder down. */
    private static final Pose STAND = new Pose()
            .cape(1.1f)
            .hips(-0.075f, -0.032f, 0.02f)
            .pelvis(4, -14, 9)
            .spine(-10, -12, -15)
            .head(6, -26, 5)
            .arm(LEFT, -14, 27, 24, 40)
            .hand(LEFT, 15, 10, 0.9f)
            .arm(RIGHT, 4, 20, 20, 24)
            .hand(RIGHT, 10, 6, 0.55f)
            .leg(LEFT, 0.15f, 0.09f, -0.04f, 32)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.33f, 0.09f, 0.14f, 14)
            .planted(RIGHT, 1, 0);

    /** The same feet, with the weight gone over to the right and the left fist on its hip. */
    private static final Pose AT_EASE = new Pose()
            .cape(1)
            .hips(0.12f, -0.06f, 0.07f)
            .pelvis(3, -6, -7)
            .spine(-8, 4, 10)
            .head(4, 6, -3)
            .arm(LEFT, -24, 44, 78, 84)
            .hand(LEFT, 0, 20, 1)
            .arm(RIGHT, -2, 16, 20, 20)
            .hand(RIGHT, 10, 6, 0.8f)
            .leg(LEFT, 0.15f, 0.09f, -0.04f, 32)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.33f, 0.09f, 0.14f, 14)
            .planted(RIGHT, 1, 0);

    /** Sunk on the right heel with the left leg out along the rail. That foot and the left hand are placed afterwards. */
    private static final Pose GARGOYLE = new Pose()
            .cape(1.02f)
            .hips(0.11f, -0.63f, -0.17f)
            .pelvis(26, -14, -10)
            .spine(26, -14, -6)
            .head(-42, -14, 10)
            .arm(RIGHT, 48, 40, 40, 60)
            .hand(RIGHT, 20, 20, 0.9f)
            .hand(LEFT, 70, 0, 0.35f)
            .leg(LEFT, 0, 0.10f, -0.05f, 66)
            .planted(LEFT, 1, 6)
            .leg(RIGHT, 0.17f, 0.175f, -0.07f, 40)
            .planted(RIGHT, 1, 46);

    /** On a rail that runs ahead of him: one knee on it, and the other turned out under his forearm. */
    private static final Pose PROWL = new Pose()
            .cape(1.1f)
            .hips(0.02f, -0.44f, -0.06f)
            .pelvis(12, -34, -4)
            .spine(14, 6, -10)
            .head(-18, 8, 8)
            .arm(LEFT, 30, 48, 60, 70)
            .hand(LEFT, 30, 30, 0.7f)
            .arm(RIGHT, 30, 30, 20, 40)
            .hand(RIGHT, 10, 0, 1)
            .leg(LEFT, 0.04f, 0.09f, 0.26f, 58)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.03f, 0.185f, -0.56f, -6)
            .planted(RIGHT, 1, 66);

    /** The right knee down, and the left forearm across the other. */
    private static final Pose KNEEL = new Pose()
            .cape(1)
            .hips(0.03f, -0.485f, -0.04f)
            .pelvis(8, -6, 5)
            .spine(14, 8, -9)
            .head(-14, 6, 3)
            .arm(LEFT, 44, 30, 62, 66)
            .hand(LEFT, 30, 30, 0.6f)
            .arm(RIGHT, -6, 26, 20, 26)
            .hand(RIGHT, 10, 0, 1)
            .leg(LEFT, 0.30f, 0.09f, 0.36f, 22)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.14f, 0.185f, -0.50f, 4)
            .planted(RIGHT, 1, 70);

    /** One hip thrown out under her fist, the other leg wide, and a hand turned up as if to say "come on, then". */
    private static final Pose POISED = new Pose()
            .cape(1.05f)
            .hips(-0.115f, -0.03f, 0.02f)
            .pelvis(7, -14, 15)
            .spine(-15, 2, -26)
            .head(12, -12, 17)
            .arm(LEFT, -16, 42, 82, 90)
            .hand(LEFT, 0, 25, 1)
            .arm(RIGHT, 6, 26, -52, 122)
            .hand(RIGHT, -40, -50, 0.3f)
            .leg(LEFT, 0.09f, 0.09f, 0, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.12f, 0.1f, 14)
            .planted(RIGHT, 1, 18);

    /** The same feet, with a hand raised to the mask. */
    private static final Pose LISTENING = new Pose()
            .cape(0.95f)
            .hips(-0.08f, -0.03f, 0.01f)
            .pelvis(5, -8, 11)
            .spine(-11, 14, -16)
            .head(6, 10, -6)
            .arm(LEFT, 62, 58, -6, 138)
            .hand(LEFT, 20, 10, 0.35f)
            .arm(RIGHT, -10, 42, 82, 84)
            .hand(RIGHT, 0, 25, 1)
            .leg(LEFT, 0.09f, 0.09f, 0, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.12f, 0.1f, 14)
            .planted(RIGHT, 1, 18);

    /** On her toes with her knees together and her back straight, like a cat on a fence. */
    private static final Pose CAT = new Pose()
            .cape(1.1f)
            .hips(-0.04f, -0.64f, -0.12f)
            .pelvis(12, 34, -10)
            .spine(10, -30, -14)
            .head(-16, -30, 14)
            .arm(RIGHT, 34, 34, 40, 56)
            .hand(RIGHT, 30, 35, 0.3f)
            .hand(LEFT, 70, 0, 0.2f)
            .leg(LEFT, -0.12f, 0.17f, -0.05f, -44)
            .planted(LEFT, 1, 44)
            .leg(RIGHT, 0.13f, 0.175f, -0.08f, 48)
            .planted(RIGHT, 1, 46);

    /** One foot before the other and her arms out, as on a tightrope. */
    private static final Pose TIGHTROPE = new Pose()
            .cape(1.1f)
            .hips(-0.02f, -0.07f, 0)
            .pelvis(2, -22, 5)
            .spine(-6, 10, -10)
            .head(6, -8, 6)
            .arm(LEFT, 6, 58, 0, 18)
            .hand(LEFT, 0, -25, 0.15f)
            .arm(RIGHT, -12, 44, 0, 22)
            .hand(RIGHT, 0, -25, 0.15f)
            .leg(LEFT, 0.01f, 0.09f, -0.16f, 40)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.01f, 0.13f, 0.28f, 18)
            .planted(RIGHT, 1, 22);

    /** Leaning out over the drop, with a hand to shade her eyes. */
    private static final Pose SCANNING = new Pose()
            .cape(1.1f)
            .hips(-0.02f, -0.08f, 0.05f)
            .pelvis(14, 6, 5)
            .spine(0, 10, -8)
            .head(-6, 4, 3)
            .arm(LEFT, 104, 50, 44, 118)
            .hand(LEFT, 50, 15, 0.05f)
            .arm(RIGHT, -10, 42, 82, 84)
            .hand(RIGHT, 0, 25, 1)
            .leg(LEFT, 0.14f, 0.09f, 0.22f, 14)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.16f, 0.16f, -0.36f, 14)
            .planted(RIGHT, 1, 40);

    static RestPoses of(Costume costume) {
        return costume == Costume.SHADOW
                ? new RestPoses(STAND, AT_EASE, GARGOYLE, PROWL, KNEEL, true)
                : new RestPoses(POISED, LISTENING, CAT, TIGHTROPE, SCANNING, false);
    }
}
