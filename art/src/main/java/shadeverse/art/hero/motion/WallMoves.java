package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;

/** Running on walls, crawling, clinging and going over the top. The wall is {@link HeroState#RADIUS} ahead. */
final class WallMoves {
    private static final float CRAWL_CYCLE_METRES = 1.9f;
    private static final float FASTEST_CRAWL_HERTZ = 2.6f;

    /** The right hand and left knee are high; its mirror image is the other half of the crawl. */
    private static final Pose REACH = new Pose()
            .hips(0.05f, 0, 0.06f)
            .pelvis(6, 0, 13)
            .spine(4, 0, -26)
            .head(-34, 0, 10)
            .arm(RIGHT, 142, 30, 12, 34)
            .hand(RIGHT, 90, -20, 0.1f)
            .arm(LEFT, 18, 52, -24, 122)
            .hand(LEFT, 90, -30, 0.1f)
            .leg(RIGHT, 0.24f, 0.20f, 0.22f, 40)
            .leg(LEFT, 0.36f, 0.72f, 0.24f, 68);

    /** Crouched on the wall by one hand, looking back over the free shoulder. */
    private static final Pose PERCH = new Pose()
            .cape(1.15f)
            .hips(0, -0.06f, -0.06f)
            .pelvis(12, -10, 4)
            .spine(2, -28, -12)
            .head(-6, -48, 6)
            .arm(RIGHT, 132, 46, 0, 30)
            .hand(RIGHT, 90, -30, 0.1f)
            .arm(LEFT, 6, 36, 20, 32)
            .hand(LEFT, 10, 12, 0.35f)
            .leg(RIGHT, 0.28f, 0.72f, 0.24f, 58)
            .leg(LEFT, 0.26f, 0.34f, 0.24f, 44);

    /** One hand on the edge, and the legs swung through on the other side. */
    private static final Pose OVER = new Pose()
            .cape(1)
            .hips(0, -0.22f, 0)
            .pelvis(14, 16, 44)
            .spine(24, -10, -8)
            .head(-26, 0, -24)
            .arm(RIGHT, 34, 44, 0, 6)
            .hand(RIGHT, 80, -65, 0.05f)
            .arm(LEFT, -20, 86, 0, 30)
            .hand(LEFT, 0, 10, 0.2f)
            .leg(RIGHT, -0.34f, 0.48f, 0.22f, -10)
            .leg(LEFT, 0.62f, 0.62f, 0.30f, 20);

    private WallMoves() {}

    /** The run of the street with the wall for its floor, and the body leaning toward the sky. */
    static void run(Pose pose, Motion motion, Gait gait) {
        float upward = Ease.cos(motion.course / 360);
        float rightward = Ease.sin(motion.course / 360);
        Turns.tilt(Turns.tilt(pose.turn, 0, 0, motion.course), -90, 0, 0);
        motion.forward(pose.shift).scl(HeroState.RADIUS - Bone.PELVIS.y);
        float stoop = 0.16f + 0.14f * upward * upward;
        gait.run(pose, motion.velocity.len(), stoop, motion.seconds);
        pose.hips(-0.34f * rightward, -stoop, 0.34f * upward)
                .pelvis(16 + 50 * upward, 0, -38 * rightward)
                .spine(6 + 10 * upward, 0, -18 * rightward)
                .head(-20 - 30 * upward, 0, -14 * rightward)
                .cape(1);
    }

    static void crawl(Pose pose, Motion motion, Gait gait) {
        float hertz = Math.min(FASTEST_CRAWL_HERTZ, motion.velocity.len() / CRAWL_CYCLE_METRES);
        float phase = gait.advance(hertz, motion.seconds);
        pose.set(REACH, RIGHT).mix(REACH, LEFT, (1 - Ease.cos(phase)) / 2).cape(1.15f);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            // A limb comes off the wall while it travels forward.
            float reaching = -side * Ease.sin(phase);
            pose.arm(side, 0, 0, 0, 26 * Math.max(0, reaching)).leg(side, 0, 0, 0.12f * Math.min(0, reaching), 0);
        }
        Turns.tilt(pose.turn, 0, 0, motion.course);
    }

    static void cling(Pose pose, Motion motion, int side) {
        float breath = motion.wave(0.33f, 0);
        pose.set(PERCH, side).hips(0, 0.008f * breath, 0).spine(-2 * breath, 0, 0);
        pose.head(0, 12 * motion.wave(0.13f, 0), 0);
    }

    static void vault(Pose pose, float age, int side) {
        pose.set(OVER, side);
        // The body swings on round the planted hand.
        Turns.tilt(pose.turn, 0, side * (70 * Ramps.smooth(0, 0.45f, age) - 30), 0);
    }
}
