package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;

/** At rest: standing, perched on something narrow, or looking over a drop. */
final class RestMoves {
    /** Where the left hand holds the perch. */
    private static final Vector3 GRIP = new Vector3(-0.24f, 0.05f, -0.03f);

    /** On a post there is no room to stretch, and the foot stays this near. */
    private static final float TUCKED_FOOT = 0.14f;

    /** He kneels this many degrees aside, or the camera would see neither shin. */
    private static final float KNEEL_TURN = 36;

    private final Skeleton skeleton;
    private final RestPoses keys;
    private final Vector3 grip = new Vector3();
    private final Vector3 middle = new Vector3();
    private float squareOn;
    private float footOut;
    private float footRise;
    private int perchSide = 1;

    /** From 0 to 1, how far the stand has gone over to its mirror image. */
    private float mirrored = -1;

    private final Pose standing = new Pose();

    RestMoves(Skeleton skeleton, RestPoses keys) {
        this.keys = keys;
        this.skeleton = skeleton;
    }

    /** Fixes where a perch or a lookout is, as the move begins. */
    void settle(Footing footing) {
        middle.set(footing.middle);
        squareOn = footing.squareOn;
        footOut = footing.roomy && keys.stretches() ? Footing.STRETCH : TUCKED_FOOT;
        footRise = keys.stretches() ? footing.footRise : 0;
        perchSide = footing.side;
    }

    /** Mixes this share of the stand into a stride. */
    void stand(Pose pose, Motion motion, float share, int side) {
        float goal = side > 0 ? 0 : 1;
        mirrored = mirrored < 0 ? goal : mirrored + (goal - mirrored) * Ease.toward(0.05f, motion.seconds);
        if (share > 0) {
            float shifted = Ramps.smooth(0.25f, 0.55f, motion.wave(0.05f, -0.2f));
            standing.set(keys.stand(), 1).mix(keys.atEase(), 1, shifted);
            breathe(standing, motion);
            pose.mix(standing, 1, share * (1 - mirrored) / (1 - share * mirrored + 1e-6f))
                    .mix(standing, -1, share * mirrored);
        }
    }

    void perch(Pose pose, Motion motion) {
        boolean across = Math.abs(squareOn) < 45;
        breathe(standing.set(across ? keys.across() : keys.along(), 1), motion);
        pose.set(standing, perchSide).shift.set(middle);
        Turns.tilt(pose.turn, 0, across ? squareOn : squareOn - Math.signum(squareOn) * 90, 0);
        if (across) {
            pose.leg(-perchSide, footOut, footRise, 0, 0);
            skeleton.reach(pose, -perchSide, grip.set(GRIP).scl(perchSide, 1, 1));
        }
    }

    void lookout(Pose pose, Motion motion) {
        breathe(standing.set(keys.lookout(), 1), motion);
        Turns.tilt(pose.set(standing, perchSide).turn, 0, -perchSide * KNEEL_TURN, 0);
    }

    /** Breathes, and now and then turns his head to something and holds it there. */
    private static void breathe(Pose pose, Motion motion) {
        float breath = motion.wave(0.27f, 0);
        float sway = motion.wave(0.09f, 0.3f);
        float away = Ramps.smooth(0.55f, 0.75f, motion.wave(0.11f, -0.35f));
        float down = Ramps.smooth(0.75f, 0.9f, motion.wave(0.07f, -0.45f));
        pose.hips(0.012f * sway, 0.004f * breath, 0)
                .spine(-2.2f * breath, 9 * away, 1.4f * sway)
                .head(1.6f * breath + 16 * down, 46 * away - 18 * down, 0);
    }
}
