package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;

/** In the water: treading it, front crawl on the waves, and a breaststroke with a frog kick below them. */
final class SwimMoves {
    private static final float CRAWL_HERTZ = 1.15f;
    private static final float BREASTSTROKE_HERTZ = 0.9f;

    /** A floating body lies at the surface, which is this far above the hips of the upright one. */
    private static final float LYING_LIFT = 0.36f;

    private static final Pose TREADING = new Pose()
            .cape(0.9f)
            .pelvis(0, -12, -10)
            .spine(2, -14, 6)
            .head(-18, -14, 2)
            .arm(RIGHT, -14, 58, 30, 34)
            .hand(RIGHT, 80, 0, 0.1f)
            .arm(LEFT, 36, 66, 20, 30)
            .hand(LEFT, 80, 0, 0.1f)
            .leg(RIGHT, 0.30f, 0.16f, -0.18f, 4)
            .leg(LEFT, 0.10f, 0.44f, 0.10f, 40);

    /** A diver's long line: one arm ahead, the other trailing, and the head up toward the light. */
    private static final Pose DRIFT = new Pose()
            .cape(0.8f)
            .pelvis(4, 0, 0)
            .spine(-20, 10, 0)
            .head(-22, 10, 0)
            .arm(LEFT, 138, 26, 10, 24)
            .hand(LEFT, 80, -10, 0.05f)
            .arm(RIGHT, -22, 34, 20, 30)
            .hand(RIGHT, 60, 10, 0.15f)
            .leg(RIGHT, 0.10f, 0.12f, -0.16f, 4)
            .leg(LEFT, 0.14f, 0.26f, 0.06f, 12);

    private static final Pose REACH = both(-8, -26, 166, 10, 0, 6, 0.07f, 0.05f, -0.05f, 0);
    private static final Pose PULL = both(-16, -30, 100, 68, 30, 48, 0.10f, 0.14f, -0.14f, 10);
    private static final Pose GATHER = both(6, -24, 48, 18, 40, 118, 0.20f, 0.56f, -0.26f, 46);
    private static final Pose KICK = both(-2, -24, 140, 12, 10, 44, 0.46f, 0.22f, -0.12f, 30);

    private SwimMoves() {}

    private static Pose both(
            float spine,
            float head,
            float swing,
            float armOut,
            float twist,
            float elbow,
            float footOut,
            float footUp,
            float footForward,
            float kneeOut) {
        Pose pose = new Pose().cape(0.8f).spine(spine, 0, 0).head(head, 0, 0);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            pose.arm(side, swing, armOut, twist, elbow)
                    .hand(side, 85, 0, 0)
                    .leg(side, footOut, footUp, footForward, kneeOut);
        }
        return pose;
    }

    /** The hands scull together and the legs pedal in turn. */
    static void tread(Pose pose, Motion motion) {
        pose.set(TREADING, 1).hips(0, 0.015f * motion.wave(1.4f, 0), 0);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            float scull = motion.wave(0.7f, 0.03f * side);
            float pedal = 0.25f * side;
            pose.arm(side, 20 * scull, -10 * scull, 16 * scull, 14 * motion.wave(0.7f, -0.15f))
                    .hand(side, 25 * motion.wave(0.7f, 0.25f), 0, 0)
                    .leg(side, 0, 0.13f * motion.wave(0.7f, pedal), 0.17f * motion.wave(0.7f, pedal + 0.25f), 0);
        }
        Turns.tilt(pose.turn, 18 + 20 * Ramps.smooth(0, 3, motion.levelSpeed()), -24, -6 + 2 * motion.wave(0.35f, 0));
    }

    /** Hangs aslant under water, on a slow flutter kick. */
    static void hover(Pose pose, Motion motion) {
        float kick = motion.wave(0.45f, 0);
        float scull = motion.wave(0.45f, -0.2f);
        pose.set(DRIFT, 1).spine(3 * scull, 0, 0).hips(0, 0.02f * scull, 0);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            pose.arm(side, 7 * scull, 9 * side * scull, 0, 8 * kick).leg(side, 0, 0, 0.16f * side * kick, 0);
        }
        Turns.tilt(pose.turn, 46 + 3 * motion.wave(0.15f, 0), -52, 0);
        Turns.tilt(pose.turn, 0, 20, 0);
    }

    /** Each arm pulls from overhead to the hip, then swings back wide and clear of the water as the body rolls. */
    static void crawl(Pose pose, Motion motion) {
        float roll = motion.wave(CRAWL_HERTZ, 0);
        pose.spine(-12, -14 * roll, 0).head(-34, 10 * roll, 0).cape(0.8f);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            float phase = side > 0 ? 0 : 0.5f;
            float reach = motion.wave(CRAWL_HERTZ, phase + 0.25f);
            float pulling = Math.max(0, motion.wave(CRAWL_HERTZ, phase));
            float recovering = Math.max(0, -motion.wave(CRAWL_HERTZ, phase));
            float kick = motion.wave(2 * CRAWL_HERTZ, phase);
            // Raised out to the side, an arm passes over the back; swung forward, it passes under the chest.
            float raised = 88 + 80 * reach;
            float wide = Ramps.smooth(0, 0.35f, recovering);
            pose.arm(side, MathUtils.lerp(raised, -24, wide), MathUtils.lerp(10, raised, wide), 0, 8)
                    .arm(side, 0, 0, 30 * pulling, 55 * pulling + 70 * recovering)
                    .hand(side, 85, 10, 0.1f)
                    .leg(side, 0.09f, 0.09f - 0.04f * kick, -0.06f + 0.2f * kick, 0);
        }
        pose.shift.y = LYING_LIFT * Ramps.smooth(2.4f, HeroState.FLOATING_DEPTH, motion.depth);
        Turns.tilt(Turns.tilt(pose.turn, 0, 0, 20 * motion.bank), 72, 0, 0);
        Turns.tilt(pose.turn, 0, -24 * roll, 0);
    }

    /** Along the line of travel, however steep. Faster than he can swim, he only holds the glide. */
    static void breaststroke(Pose pose, Motion motion) {
        float beat = motion.beat(BREASTSTROKE_HERTZ);
        pose.set(REACH, 1)
                .mix(PULL, 1, Ramps.smooth(0.25f, 0.5f, beat))
                .mix(GATHER, 1, Ramps.smooth(0.45f, 0.7f, beat))
                .mix(KICK, 1, Ramps.smooth(0.68f, 0.86f, beat))
                .mix(REACH, 1, Math.max(Ramps.smooth(0.82f, 1, beat), Ramps.smooth(9, 14, motion.velocity.len())));
        // Neither flat nor quite straight ahead, since the camera is behind and would see only the soles.
        Turns.tilt(Turns.tilt(pose.turn, 0, 0, 30 * motion.bank - 14), 0.62f * motion.incline, -32, 0);
    }

    /** The side whose arm is pulling. */
    static int crawlStroke(Motion motion) {
        return motion.beat(CRAWL_HERTZ) < 0.5f ? 1 : -1;
    }

    /** 1 from the start of the pull, and -1 in the glide before it. */
    static int breaststrokeHalf(Motion motion) {
        return motion.beat(BREASTSTROKE_HERTZ) > 0.25f ? 1 : -1;
    }
}
