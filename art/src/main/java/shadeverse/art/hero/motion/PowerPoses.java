package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.rig.Pose;

/** The keys of the strikes in the air, the Slam and Web Shock. A contact key leaves its foot for {@link StrikeMoves}. */
final class PowerPoses {
    /** Both arms thrown down and back by the leap. */
    static final Pose SPRING_UP = new Pose()
            .stretch(0.06f)
            .pelvis(0, 10, 0)
            .spine(-14, 0, 0)
            .head(-24, -8, 0)
            .arm(LEFT, -40, 40, 0, 14)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -40, 40, 0, 14)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.16f, 0.56f, 0.14f, 20)
            .leg(RIGHT, 0.12f, 0.08f, -0.14f, 4);

    /** The heel high overhead, for an axe kick. */
    static final Pose AXE = new Pose()
            .hips(0, 0.1f, 0)
            .pelvis(-38, 16, 14)
            .spine(6, -10, 4)
            .head(10, -6, -10)
            .arm(RIGHT, 10, 92, 0, 30)
            .hand(RIGHT, 0, -15, 0.1f)
            .arm(LEFT, -30, 74, 0, 24)
            .hand(LEFT, 0, -15, 0.1f)
            .leg(RIGHT, 0.16f, 0.36f, -0.3f, 24)
            .leg(LEFT, 0.3f, 1.92f, 0.34f, 10);

    /** All his weight behind the heel, with the other knee tucked and the arms trailing above. */
    static final Pose SPIKE = new Pose()
            .hips(0, -0.2f, 0.1f)
            .pelvis(-24, 14, 6)
            .spine(44, -16, 0)
            .head(34, -4, 0)
            .arm(RIGHT, -30, 128, 0, 24)
            .hand(RIGHT, 20, 0, 1)
            .arm(LEFT, -44, 118, 0, 20)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.2f, 0.62f, 0.12f, 20)
            .leg(LEFT, 0, 0, 0, -10);

    /** Thrown back off the heel into a ball. */
    static final Pose SPIKE_RECOIL = new Pose()
            .hips(0, 0.12f, -0.3f)
            .pelvis(-34, 0, 0)
            .spine(40, 0, 0)
            .head(24, 0, 0)
            .arm(RIGHT, 70, 24, 30, 70)
            .hand(RIGHT, 20, 0, 1)
            .arm(LEFT, 70, 24, 30, 70)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.2f, 0.66f, 0.02f, 16)
            .leg(LEFT, 0.2f, 0.72f, 0.1f, 16);

    /** Diving after the robot, chest first, with the arms swept back and the cape spread. */
    static final Pose SWOOP = new Pose()
            .wings(0.8f)
            .stretch(0.07f)
            .hips(0, 0, -0.36f)
            .pelvis(58, 0, 0)
            .spine(-16, 0, 0)
            .head(-12, 0, 0)
            .arm(RIGHT, -58, 44, 0, 8)
            .hand(RIGHT, 0, -15, 0.1f)
            .arm(LEFT, -58, 44, 0, 8)
            .hand(LEFT, 0, -15, 0.1f)
            .leg(RIGHT, 0.16f, 0.5f, -1.1f, 6)
            .leg(LEFT, 0.18f, 0.4f, -0.72f, 14);

    /** Both knees up. */
    static final Pose KICK_CHAMBER = new Pose()
            .hips(0, 0, -0.08f)
            .pelvis(-6, 30, 8)
            .spine(26, -6, 0)
            .head(-14, -24, -4)
            .arm(RIGHT, 30, 50, 40, 104)
            .hand(RIGHT, 20, 0, 1)
            .arm(LEFT, 40, 36, 50, 110)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.24f, 0.56f, -0.04f, 44)
            .leg(LEFT, 0.1f, 0.8f, 0.22f, 0);

    /** A flying side kick, with the lead arm along the leg, the other fist high and the other leg folded under. */
    static final Pose KICK = new Pose()
            .stretch(0.03f)
            .hips(0, 0.06f, 0.04f)
            .pelvis(0, 72, 62)
            .spine(20, -20, -30)
            .head(-6, -46, -24)
            .arm(RIGHT, -24, 118, 0, 58)
            .hand(RIGHT, 20, 0, 1)
            .arm(LEFT, 14, 64, 0, 6)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.12f, 0.7f, -0.2f, 60)
            .leg(LEFT, 0, 0, 0, -66);

    static final Pose FALLING = new Pose()
            .pelvis(4, 8, 0)
            .spine(14, -10, 4)
            .head(-10, 0, 0)
            .arm(RIGHT, 20, 60, 10, 58)
            .hand(RIGHT, 20, 0, 1)
            .arm(LEFT, -20, 66, 20, 40)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.2f, 0.36f, -0.26f, 18)
            .leg(LEFT, 0.17f, 0.56f, 0.16f, 26);

    /** Sinking on both legs, with the right fist drawn up and back. */
    static final Pose GATHER = new Pose()
            .hips(0.04f, -0.42f, -0.04f)
            .pelvis(24, 26, 0)
            .spine(10, 26, -10)
            .head(-24, -44, 6)
            .arm(LEFT, 52, 30, 10, 24)
            .hand(LEFT, 60, -20, 0.2f)
            .arm(RIGHT, -56, 84, -20, 96)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.4f, 0.09f, 0.22f, 20)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.42f, 0.09f, -0.16f, 50)
            .planted(RIGHT, 1, 0);

    /** The top of the hop: arched, with the knees drawn up and the fist overhead. */
    static final Pose TOWER = new Pose()
            .wings(0.3f)
            .pelvis(2, 20, 4)
            .spine(-36, 28, -10)
            .head(30, -30, 0)
            .arm(LEFT, 40, 76, 0, 24)
            .hand(LEFT, 0, -15, 0.1f)
            .arm(RIGHT, 168, 34, 0, 30)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.24f, 0.62f, 0.06f, 36)
            .leg(RIGHT, 0.22f, 0.66f, -0.62f, 20);

    /** Fist first. */
    static final Pose PLUMMET = new Pose()
            .stretch(0.07f)
            .hips(0, -0.1f, 0)
            .pelvis(44, 0, 4)
            .spine(26, -26, 6)
            .head(-30, 14, 0)
            .arm(LEFT, -64, 50, 0, 14)
            .hand(LEFT, 0, -15, 0.1f)
            .arm(RIGHT, 74, 24, 0, 4)
            .hand(RIGHT, 60, 0, 1)
            .leg(LEFT, 0.32f, 0.52f, 0.1f, 34)
            .leg(RIGHT, 0.15f, 0.4f, -0.56f, 8);

    /** Wrists crossed before the chest. */
    static final Pose CAST_LOAD = new Pose()
            .hips(0, -0.26f, -0.06f)
            .pelvis(14, 8, 0)
            .spine(22, 0, 0)
            .head(-20, -6, 0)
            .arm(LEFT, 56, 14, 72, 108)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 50, 14, 72, 112)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.32f, 0.09f, 0.2f, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.34f, 0.09f, -0.18f, 36)
            .planted(RIGHT, 1, 0);

    /** Both palms flung out. */
    static final Pose CAST = new Pose()
            .hips(0, -0.24f, 0.2f)
            .pelvis(22, 6, 0)
            .spine(-10, -4, 0)
            .arm(LEFT, 104, 50, 0, 4)
            .hand(LEFT, 70, -40, 0.05f)
            .arm(RIGHT, 104, 50, 0, 4)
            .hand(RIGHT, 70, -40, 0.05f)
            .leg(LEFT, 0.3f, 0.09f, 0.4f, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.14f, -0.46f, 30)
            .planted(RIGHT, 1, 26);

    static final Pose GRIP = new Pose()
            .hips(0, -0.24f, 0.16f)
            .pelvis(18, 4, 0)
            .spine(8, -4, 0)
            .head(-20, 0, 0)
            .arm(LEFT, 112, 36, 0, 12)
            .hand(LEFT, 60, 10, 1)
            .arm(RIGHT, 112, 36, 0, 12)
            .hand(RIGHT, 60, 10, 1)
            .leg(LEFT, 0.3f, 0.09f, 0.4f, 16)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.14f, -0.46f, 30)
            .planted(RIGHT, 1, 26);

    /** Hand over hand, sitting back against the lines. */
    static final Pose HAUL_RIGHT = new Pose()
            .hips(0.12f, -0.4f, -0.26f)
            .pelvis(-18, 34, 12)
            .spine(-12, 32, 12)
            .head(14, -48, -8)
            .arm(LEFT, 84, 50, 0, 14)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, -38, 52, 0, 104)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.3f, 0.09f, 0.4f, 10)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.09f, -0.42f, 46)
            .planted(RIGHT, 1, 0);

    static final Pose HAUL_LEFT = new Pose()
            .hips(-0.06f, -0.46f, -0.3f)
            .pelvis(-24, -14, -8)
            .spine(-12, -40, -12)
            .head(16, 40, 8)
            .arm(LEFT, -42, 54, 0, 104)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 84, 46, 0, 14)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.3f, 0.09f, 0.4f, 24)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.36f, 0.09f, -0.42f, 30)
            .planted(RIGHT, 1, 0);

    /** Risen on his toes with both fists on high. */
    static final Pose CHARGED = new Pose()
            .hips(0, -0.06f, 0.08f)
            .pelvis(-10, 0, 0)
            .spine(-26, 0, 0)
            .head(6, 0, 0)
            .arm(LEFT, 176, 34, 0, 40)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 176, 34, 0, 40)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.34f, 0.13f, 0.32f, 20)
            .planted(LEFT, 1, 22)
            .leg(RIGHT, 0.36f, 0.15f, -0.28f, 30)
            .planted(RIGHT, 1, 30);

    /** Both lines whipped down and apart. */
    static final Pose DISCHARGE = new Pose()
            .hips(0, -0.5f, 0.12f)
            .pelvis(38, 0, 0)
            .spine(20, 0, 0)
            .head(-46, 0, 0)
            .arm(LEFT, -30, 60, 0, 4)
            .hand(LEFT, 70, -40, 0.05f)
            .arm(RIGHT, -30, 60, 0, 4)
            .hand(RIGHT, 70, -40, 0.05f)
            .leg(LEFT, 0.38f, 0.09f, 0.34f, 30)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.38f, 0.16f, -0.56f, 36)
            .planted(RIGHT, 1, 26);

    private PowerPoses() {}
}
