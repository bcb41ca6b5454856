package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.rig.Pose;

/**
 * The keys of the chain on foot, from an orthodox guard. They are larger than life, and each has one line from the rear heel to the blow. A contact key
 * leaves its striking limb at rest, for {@link StrikeMoves} to place.
 */
final class ComboPoses {
    /** Left foot and fist forward, chin down, rear heel raised. */
    static final Pose GUARD = new Pose()
            .cape(0.7f)
            .hips(0.02f, -0.2f, 0)
            .pelvis(14, 34, -4)
            .spine(12, -6, 0)
            .head(-16, -26, 2)
            .arm(LEFT, 62, 26, 14, 88)
            .arm(RIGHT, 22, 30, 22, 128)
            .hand(LEFT, 20, 0, 1)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.22f, 0.09f, 0.34f, -6)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.28f, 0.14f, -0.4f, 50)
            .planted(RIGHT, 1, 26);

    static final Pose JAB_LOAD = new Pose()
            .hips(0.05f, -0.3f, -0.18f)
            .pelvis(8, 8, 4)
            .spine(18, -30, 10)
            .head(-18, 20, -6)
            .arm(LEFT, -18, 48, 20, 132)
            .arm(RIGHT, 56, 26, 22, 96)
            .hand(LEFT, 20, 0, 1)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.22f, 0.09f, 0.34f, 0)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.28f, 0.14f, -0.5f, 50)
            .planted(RIGHT, 1, 26);

    /** A fencer's lunge, side on behind the lead shoulder. */
    static final Pose JAB = new Pose()
            .hips(0, -0.26f, 0.1f)
            .pelvis(16, 52, -18)
            .spine(0, 26, -12)
            .head(-8, -68, 20)
            .hand(LEFT, 85, 0, 1)
            .arm(RIGHT, -22, 62, 10, 105)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.16f, 0.09f, 0.34f, -14)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.2f, 0.16f, -0.9f, 62)
            .planted(RIGHT, 1, 34);

    /** The right elbow drawn back like an archer's. */
    static final Pose CROSS_LOAD = new Pose()
            .hips(0.08f, -0.28f, -0.24f)
            .pelvis(2, 50, 10)
            .spine(-2, 36, 12)
            .head(0, -76, -12)
            .arm(LEFT, 56, 62, 0, 22)
            .arm(RIGHT, -44, 72, 0, 108)
            .hand(LEFT, 20, 0, 1)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.16f, 0.09f, 0.34f, -8)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.26f, 0.11f, -0.6f, 56)
            .planted(RIGHT, 1, 10);

    /** Hip and rear heel have turned through, and the left elbow is thrown back. */
    static final Pose CROSS = new Pose()
            .hips(-0.02f, -0.25f, 0.14f)
            .pelvis(24, -28, 6)
            .spine(6, -44, 10)
            .head(-20, 62, -14)
            .arm(LEFT, -52, 44, 10, 96)
            .hand(LEFT, 20, 0, 1)
            .hand(RIGHT, 85, 0, 1)
            .leg(LEFT, 0.22f, 0.09f, 0.34f, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.18f, 0.2f, -0.88f, -6)
            .planted(RIGHT, 1, 62);

    /** The lead foot steps across, and the head whips round first. */
    static final Pose HOOK_COIL = new Pose()
            .hips(0, -0.36f, 0)
            .pelvis(20, 30, 0)
            .spine(20, 36, 0)
            .head(-10, 40, 0)
            .arm(LEFT, 40, 30, 60, 100)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -20, 60, 0, 50)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.04f, 0.11f, 0.1f, -10)
            .planted(LEFT, 1, 16)
            .leg(RIGHT, 0.26f, 0.13f, -0.2f, 50)
            .planted(RIGHT, 1, 22);

    static final Pose HOOK_CHAMBER = new Pose()
            .hips(-0.04f, -0.05f, 0)
            .pelvis(8, -40, -26)
            .spine(8, 20, -10)
            .head(-4, 50, 16)
            .arm(LEFT, 30, 40, 50, 110)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -10, 50, 10, 70)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.04f, 0.13f, 0, 60)
            .planted(LEFT, 1, 24)
            .leg(RIGHT, -0.04f, 0.85f, 0.36f, -30);

    /** Side on and leaning away, with the heel at the height of a jaw. */
    static final Pose HOOK = new Pose()
            .hips(0, 0.02f, 0.16f)
            .pelvis(6, -84, -64)
            .spine(10, 10, -10)
            .head(0, 62, 36)
            .arm(LEFT, 30, 62, 30, 96)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -34, 30, 0, 14)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.02f, 0.14f, 0.1f, 120)
            .planted(LEFT, 1, 28)
            .leg(RIGHT, 0, 0, 0, -80);

    static final Pose HOOK_THROUGH = new Pose()
            .hips(0.04f, 0, 0.08f)
            .pelvis(4, -36, -46)
            .spine(6, 6, -4)
            .head(0, 30, 26)
            .arm(LEFT, 20, 70, 20, 80)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -30, 44, 0, 24)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.02f, 0.13f, 0.08f, 70)
            .planted(LEFT, 1, 24)
            .leg(RIGHT, 0.78f, 1.22f, 0.58f, -50);

    /** The knee snaps shut, which is the hook. */
    static final Pose HOOK_RECOIL = new Pose()
            .hips(0, -0.07f, 0.02f)
            .pelvis(6, 14, -20)
            .spine(8, -8, 0)
            .head(-4, -6, 12)
            .arm(LEFT, 40, 44, 14, 104)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 0, 50, 10, 90)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.12f, 0.1f, 0.16f, 10)
            .planted(LEFT, 1, 8)
            .leg(RIGHT, 0.5f, 0.66f, -0.16f, 30);

    /** Sunk over the rear leg with the fist by the knee. */
    static final Pose LAUNCHER_LOAD = new Pose()
            .hips(0.1f, -0.52f, -0.1f)
            .pelvis(34, 44, 8)
            .spine(20, 24, 18)
            .head(-34, -50, -10)
            .arm(LEFT, 60, 40, 30, 100)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -52, 34, 0, 44)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.34f, 0.09f, 0.34f, 4)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.34f, 0.13f, -0.48f, 50)
            .planted(RIGHT, 1, 22);

    static final Pose LAUNCHER = new Pose()
            .hips(0, -0.16f, 0.06f)
            .pelvis(6, -12, -4)
            .spine(0, -26, -10)
            .head(-14, 34, 6)
            .arm(LEFT, -10, 44, 10, 116)
            .hand(LEFT, 20, 0, 1)
            .hand(RIGHT, -70, 0, 1)
            .leg(LEFT, 0.24f, 0.09f, 0.32f, 10)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.24f, 0.18f, -0.52f, 10)
            .planted(RIGHT, 1, 52);

    /** Off the ground behind the fist, in one line from toe to knuckle. */
    static final Pose LAUNCHER_RISE = new Pose()
            .stretch(0.05f)
            .hips(-0.02f, 0.46f, 0.2f)
            .pelvis(6, -34, -2)
            .spine(-28, -30, -18)
            .head(-26, 40, 6)
            .arm(LEFT, -56, 40, 0, 40)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 158, 26, 0, 10)
            .hand(RIGHT, -40, 0, 1)
            .leg(LEFT, 0.16f, 1.16f, 0.42f, 20)
            .leg(RIGHT, 0.18f, 0.64f, -0.26f, -10);

    static final Pose LAUNCHER_FALL = new Pose()
            .hips(0, -0.38f, 0.04f)
            .pelvis(14, 12, 0)
            .spine(12, -10, 0)
            .head(-30, -4, 0)
            .arm(LEFT, 30, 44, 14, 90)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 60, 44, 10, 100)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.24f, 0.09f, 0.28f, -6)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.3f, 0.13f, -0.28f, 50)
            .planted(RIGHT, 1, 22);

    private ComboPoses() {}
}
