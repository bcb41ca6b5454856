package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;

/**
 * At rest: standing, perched on something narrow, or kneeling at a drop. They are drawn for a camera behind him: in
 * each key the cape streams to the right, and he turns left, where his limbs are in the clear.
 */
final class RestMoves {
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

    /** Where the gargoyle's left hand holds the perch. */
    private static final Vector3 GRIP = new Vector3(-0.24f, 0.05f, -0.03f);

    /** On a post there is no room to stretch, and the foot stays this near. */
    private static final float TUCKED_FOOT = 0.14f;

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

    /** He kneels this many degrees aside, or the camera would see neither shin. */
    private static final float KNEEL_TURN = 36;

    private final Skeleton skeleton;
    private final Vector3 grip = new Vector3();
    private final Vector3 middle = new Vector3();
    private float squareOn;
    private float footOut;
    private float footRise;
    private int perchSide = 1;

    /** From 0 to 1, how far the stand has gone over to its mirror image. */
    private float mirrored = -1;

    private final Pose standing = new Pose();

    RestMoves(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    /** Fixes where a perch or a lookout is, as the move begins. */
    void settle(Footing footing) {
        middle.set(footing.middle);
        squareOn = footing.squareOn;
        footOut = footing.roomy ? Footing.STRETCH : TUCKED_FOOT;
        footRise = footing.footRise;
        perchSide = footing.side;
    }

    /** Mixes this share of the stand into a stride. */
    void stand(Pose pose, Motion motion, float share, int side) {
        float goal = side > 0 ? 0 : 1;
        mirrored = mirrored < 0 ? goal : mirrored + (goal - mirrored) * Ease.toward(0.05f, motion.seconds);
        if (share > 0) {
            float shifted = Ease.between(0.25f, 0.55f, motion.wave(0.05f, -0.2f));
            standing.set(STAND, 1).mix(AT_EASE, 1, shifted);
            breathe(standing, motion);
            pose.mix(standing, 1, share * (1 - mirrored) / (1 - share * mirrored + 1e-6f))
                    .mix(standing, -1, share * mirrored);
        }
    }

    void perch(Pose pose, Motion motion) {
        boolean across = Math.abs(squareOn) < 45;
        breathe(standing.set(across ? GARGOYLE : PROWL, 1), motion);
        pose.set(standing, perchSide).shift.set(middle);
        Turns.tilt(pose.turn, 0, across ? squareOn : squareOn - Math.signum(squareOn) * 90, 0);
        if (across) {
            pose.leg(-perchSide, footOut, footRise, 0, 0);
            skeleton.reach(pose, -perchSide, grip.set(GRIP).scl(perchSide, 1, 1));
        }
    }

    void lookout(Pose pose, Motion motion) {
        breathe(standing.set(KNEEL, 1), motion);
        Turns.tilt(pose.set(standing, perchSide).turn, 0, -perchSide * KNEEL_TURN, 0);
    }

    /** Breathes, and now and then turns his head to something and holds it there. */
    private static void breathe(Pose pose, Motion motion) {
        float breath = motion.wave(0.27f, 0);
        float sway = motion.wave(0.09f, 0.3f);
        float away = Ease.between(0.55f, 0.75f, motion.wave(0.11f, -0.35f));
        float down = Ease.between(0.75f, 0.9f, motion.wave(0.07f, -0.45f));
        pose.hips(0.012f * sway, 0.004f * breath, 0)
                .spine(-2.2f * breath, 9 * away, 1.4f * sway)
                .head(1.6f * breath + 16 * down, 46 * away - 18 * down, 0);
    }
}
