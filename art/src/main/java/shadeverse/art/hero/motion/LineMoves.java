package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;
import shadeverse.sim.hero.HeroState;

/** Hanging from the line and springing along it. Keys hold it in the right hand, whose arm is aimed afterwards. */
final class LineMoves {
    /** The body is a damped pendulum under the hand: radians a second, and the share of critical damping. */
    private static final float PENDULUM_RATE = 8.5f;

    private static final float PENDULUM_DAMPING = 0.5f;
    private static final float PENDULUM_STEP = 1 / 120f;

    private static final float SPRING_STRETCH = 0.09f;
    private static final float COILED_SECONDS = 0.09f;
    private static final float SNAPPED_SECONDS = 0.19f;
    private static final float FLING_SECONDS = 0.26f;

    /** A swing passes from reach (0) through tuck (1) to kick (2) no faster than this a second, so that each is seen. */
    private static final float PHASE_RATE = 2;

    // The camera is behind, so the three keys differ sideways: a long diagonal, a zigzag and a split.

    /** Falling into the arc, arched and at full stretch, with the legs left behind. */
    private static final Pose REACH = new Pose()
            .cape(1f)
            .stretch(0.05f)
            .pelvis(6, 8, 20)
            .spine(-22, -14, -20)
            .head(-14, 8, 8)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -20, 104, 0, 10)
            .hand(LEFT, 0, -12, 0.1f)
            .leg(RIGHT, -0.26f, 0.12f, -0.16f, 4)
            .leg(LEFT, 0.58f, 0.30f, -0.26f, 20);

    /** Both knees hauled up to one side through the bottom of the arc, and the free fist thrown back. */
    private static final Pose TUCK = new Pose()
            .cape(1)
            .pelvis(-20, -34, 12)
            .spine(18, 14, -14)
            .head(-8, 14, 6)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -38, 70, 10, 48)
            .hand(LEFT, 0, 0, 1)
            .leg(RIGHT, -0.12f, 0.56f, 0.04f, -10)
            .leg(LEFT, 0.30f, 0.72f, 0.22f, 56);

    /** One leg whips up and out on the rise, over the other, which trails. */
    private static final Pose KICK = new Pose()
            .cape(1f)
            .pelvis(-12, -20, 30)
            .spine(8, 16, -28)
            .head(-6, 0, 8)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -20, 122, -50, 50)
            .hand(LEFT, 0, 0, 1)
            .leg(RIGHT, 0.10f, 0.36f, -0.24f, 50)
            .leg(LEFT, 0.96f, 1.04f, 0.30f, 20);

    private static final Pose COIL = new Pose()
            .cape(0.6f)
            .stretch(-0.05f)
            .pelvis(-8, 0, 0)
            .spine(34, 0, 0)
            .head(-40, 0, 0)
            .arm(RIGHT, 168, 6, 20, 34)
            .hand(RIGHT, 30, 0, 1)
            .arm(LEFT, 150, 6, 30, 56)
            .hand(LEFT, 30, 0, 1)
            .leg(RIGHT, 0.16f, 0.68f, 0.16f, 22)
            .leg(LEFT, 0.16f, 0.60f, 0.08f, 22);

    /** The arms have hauled the line past the hips. */
    private static final Pose SNAP = new Pose()
            .cape(0.8f)
            .spine(-14, 0, 0)
            .head(-26, 0, 0)
            .arm(RIGHT, -24, 26, 0, 6)
            .hand(RIGHT, 0, 0, 1)
            .arm(LEFT, -30, 34, 0, 10)
            .hand(LEFT, 0, -10, 0.1f)
            .leg(RIGHT, 0.05f, 0.05f, -0.06f, 0)
            .leg(LEFT, 0.08f, 0.18f, -0.24f, 6);

    private final Skeleton skeleton;
    private final Vector3 line = new Vector3();
    private final Vector3 goal = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 upRate = new Vector3();
    private final float[] flung = new float[2];
    private float phase;
    private float sinceMiss = FLING_SECONDS;

    LineMoves(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    void swing(Pose pose, Motion motion, float age, int side) {
        HeroState hero = motion.state;
        line.set(hero.anchorPoint).sub(hero.position).sub(0, Bone.HEAD.y, 0).nor();
        float climb = motion.velocity.y / Math.max(motion.velocity.len(), 12);
        // He hauls himself partly upright on the rise, or the camera above would see only his hood.
        goal.set(hero.pivot).sub(hero.position).nor().add(line).add(0, 0.1f + 1.3f * Ramps.smooth(0, 0.7f, climb), 0);
        aboveLevel(goal);
        if (age == 0) {
            aboveLevel(motion.forward(up).scl(0.9f).add(goal));
            upRate.setZero();
            phase = 0;
        }
        hang(motion.seconds);
        Turns.lean(pose.turn, up);

        // The place on the arc leads, and time moves a long, level swing on.
        float due = MathUtils.clamp(1.1f + 2.2f * climb + 0.7f * Ramps.smooth(0.3f, 0.9f, age), 0, 2);
        phase += MathUtils.clamp(due - phase, -PHASE_RATE * motion.seconds, PHASE_RATE * motion.seconds);
        pose.set(REACH, side)
                .mix(TUCK, side, Ramps.smooth(0.6f, 0.95f, phase))
                .mix(KICK, side, Ramps.smooth(1.45f, 1.75f, phase));
        FlightMoves.buffet(pose, motion, 0.35f);
        // A little of the body's own axis keeps the arm overhead even when the anchor is behind or below.
        skeleton.aim(pose, side, line.mulAdd(up, Ramps.smooth(0.5f, -0.2f, line.dot(up)) * 2));
    }

    void spring(Pose pose, Motion motion, float age, int side) {
        goal.set(motion.state.launch);
        aboveLevel(goal);
        up.lerp(goal, age == 0 ? 1 : Ease.toward(0.08f, motion.seconds)).nor();
        Turns.lean(pose.turn, up);
        float snapped = Ramps.smooth(COILED_SECONDS, SNAPPED_SECONDS, age);
        pose.set(COIL, side)
                .mix(SNAP, side, snapped)
                .stretch(SPRING_STRETCH * snapped * Ramps.smooth(0.6f, 0.24f, age));
    }

    /** Flings the line hand out for a shot that finds nothing. */
    void miss() {
        sinceMiss = 0;
    }

    /** Layers that fling over any other move. */
    void fling(Pose pose, Motion motion) {
        sinceMiss = Math.min(sinceMiss + motion.seconds, FLING_SECONDS);
        for (int side = LEFT; side <= RIGHT; side += 2) {
            boolean out = sinceMiss < FLING_SECONDS && side == motion.state.lineHand && !motion.state.webbed;
            int arm = side > 0 ? 1 : 0;
            flung[arm] += ((out ? 1 : 0) - flung[arm]) * Ease.toward(out ? 0.035f : 0.09f, motion.seconds);
            pose.dropArm(side, flung[arm]).arm(side, 135 * flung[arm], 22 * flung[arm], 0, 0);
        }
    }

    private void hang(float seconds) {
        int steps = (int) Math.ceil(seconds / PENDULUM_STEP);
        for (int i = 0; i < steps; i++) {
            float step = seconds / steps;
            float pull = PENDULUM_RATE * PENDULUM_RATE * step;
            upRate.scl(1 - 2 * PENDULUM_DAMPING * PENDULUM_RATE * step)
                    .mulAdd(goal, pull)
                    .mulAdd(up, -pull);
            up.mulAdd(upRate, step).nor();
        }
    }

    /** Makes a unit vector that points no further down than level: a body on a line is never upside down. */
    private static void aboveLevel(Vector3 direction) {
        direction.nor().y = Math.max(direction.y, 0.05f);
        direction.nor();
    }
}
