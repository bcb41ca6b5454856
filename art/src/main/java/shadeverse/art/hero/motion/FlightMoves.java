package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;

/**
 * Lying on the air: freefall, dive, glide and flight. None lies quite flat, since the camera is behind and would see
 * only the soles.
 */
final class FlightMoves {
    private static final Pose SKYDIVER = new Pose()
            .cape(0.8f)
            .wings(0.3f)
            .spine(-24, 0, 3)
            .head(-30, 0, 0)
            .arm(RIGHT, -14, 98, -62, 58)
            .hand(RIGHT, 70, 0, 0.08f)
            .arm(LEFT, -18, 82, -58, 70)
            .hand(LEFT, 70, 0, 0.12f)
            .leg(RIGHT, 0.36f, 0.30f, -0.34f, 18)
            .leg(LEFT, 0.30f, 0.48f, -0.48f, 24);

    private static final Pose ARROW = new Pose()
            .cape(0.8f)
            .spine(-10, 0, 0)
            .head(-26, 0, 0)
            .arm(RIGHT, -16, 34, 0, 6)
            .hand(RIGHT, 0, -10, 0)
            .arm(LEFT, -12, 42, 0, 12)
            .hand(LEFT, 0, -10, 0)
            .leg(RIGHT, 0.10f, 0.06f, -0.04f, 0)
            .leg(LEFT, 0.16f, 0.26f, -0.24f, 20);

    private static final Pose SOAR = new Pose()
            .wings(1)
            .pelvis(0, 0, 4)
            .spine(-14, 0, -4)
            .head(-30, 0, 0)
            .arm(RIGHT, 0, 106, 0, 4)
            .hand(RIGHT, 0, 15, 1)
            .arm(LEFT, 0, 106, 0, 4)
            .hand(LEFT, 0, 15, 1)
            .leg(RIGHT, 0.06f, 0.07f, -0.02f, 0)
            .leg(LEFT, 0.14f, 0.30f, -0.10f, 40);

    /** One fist ahead and one knee drawn up. The cape streams off the other shoulder. */
    private static final Pose STREAK = new Pose()
            .wings(0.15f)
            .cape(-1)
            .pelvis(0, 0, 4)
            .spine(-14, -8, -10)
            .head(-38, 6, 6)
            .arm(RIGHT, 168, 14, 0, 4)
            .hand(RIGHT, 80, 0, 1)
            .arm(LEFT, -8, 30, 10, 30)
            .hand(LEFT, 0, 0, 1)
            .leg(RIGHT, 0.05f, 0.06f, -0.06f, 0)
            .leg(LEFT, 0.12f, 0.46f, -0.12f, 22);

    private FlightMoves() {}

    static void skydive(Pose pose, Motion motion, int side) {
        buffet(pose.set(SKYDIVER, side), motion, 1);
        lie(pose, 76, 38 * motion.bank + 4 * motion.wave(0.53f, 0));
    }

    static void dive(Pose pose, Motion motion, int side) {
        buffet(pose.set(ARROW, side), motion, 0.3f);
        // Steeper than his path, which the camera looks along.
        float along = MathUtils.atan2Deg(motion.levelSpeed() + 8, motion.velocity.y);
        lie(pose, MathUtils.clamp(along + 25, 150, 172), 20 * motion.bank);
    }

    static void glide(Pose pose, Motion motion) {
        buffet(pose.set(SOAR, 1), motion, 0.3f);
        pose.leg(RIGHT, -0.14f * motion.bank, 0, 0, 0).leg(LEFT, 0.14f * motion.bank, 0, 0, 0);
        float pitch = 30 + 18 * Ramps.smooth(4, 30, motion.levelSpeed());
        lie(pose, pitch + 2 * motion.wave(0.41f, 0), 36 * motion.bank + 3 * motion.wave(0.33f, 0));
    }

    static void fly(Pose pose, Motion motion) {
        buffet(pose.set(STREAK, 1), motion, 0.3f);
        lie(pose, 34 + 22 * Ramps.smooth(6, 42, motion.levelSpeed()), 42 * motion.bank + 3 * motion.wave(0.47f, 0));
    }

    /** Lets the wind worry at the limbs, so that no pose in the air is ever frozen. */
    static void buffet(Pose pose, Motion motion, float share) {
        float force = share * (0.3f + Ramps.smooth(5, 50, motion.velocity.len()));
        for (int side = LEFT; side <= RIGHT; side += 2) {
            float slow = force * motion.wave(0.93f, 0.2f * side);
            float quick = force * motion.wave(2.71f, 0.35f * side);
            pose.arm(side, 4 * slow, 4 * slow + 1.5f * quick, 0, 4 * quick)
                    .leg(side, 0.008f * quick, 0.02f * slow, -0.05f * slow, 0);
        }
    }

    /** Banks about the line of travel, not about the spine. */
    private static void lie(Pose pose, float pitch, float bank) {
        Turns.tilt(Turns.tilt(pose.turn, 0, 0, bank), pitch, 0, 0);
    }
}
