package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.hero.rig.Turns;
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

    /** Falling into the arc, arched, with the legs left behind. */
    private static final Pose LAID_OUT = new Pose()
            .pelvis(14, 8, 4)
            .spine(-24, -16, -14)
            .head(-14, 8, 8)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -30, 84, 0, 22)
            .hand(LEFT, 0, -12, 0.1f)
            .leg(RIGHT, 0.22f, 0.14f, -0.36f, 4)
            .leg(LEFT, 0.36f, 0.66f, -0.36f, 46);

    /** Pulled long by the bottom of the arc. */
    private static final Pose STRAIGHT = new Pose()
            .stretch(0.03f)
            .pelvis(-2, 6, 5)
            .spine(-4, -14, -17)
            .head(4, 8, 10)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -22, 66, 10, 34)
            .hand(LEFT, 0, 10, 0.3f)
            .leg(RIGHT, 0.03f, 0.05f, 0.02f, 0)
            .leg(LEFT, 0.10f, 0.36f, -0.08f, 44);

    private static final Pose KNEES_UP = new Pose()
            .pelvis(-20, -16, 14)
            .spine(30, 8, -28)
            .head(6, 12, 10)
            .hand(RIGHT, 40, 0, 1)
            .arm(LEFT, -42, 78, 10, 30)
            .hand(LEFT, 0, 14, 0.15f)
            .leg(RIGHT, 0.30f, 0.42f, 0.60f, 10)
            .leg(LEFT, 0.30f, 0.72f, 0.22f, 52);

    private static final Pose COIL = new Pose()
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
    private float sinceMiss = FLING_SECONDS;

    LineMoves(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    void swing(Pose pose, Motion motion, float age, int side) {
        HeroState hero = motion.state;
        line.set(hero.anchorPoint).sub(hero.position).sub(0, Bone.HEAD.y, 0).nor();
        float climb = motion.velocity.y / Math.max(motion.velocity.len(), 12);
        // He hauls himself partly upright on the rise, or the camera above would see only his hood.
        goal.set(hero.pivot).sub(hero.position).nor().add(line).add(0, 1.6f * Ease.between(0, 0.7f, climb), 0);
        aboveLevel(goal);
        if (age == 0) {
            aboveLevel(motion.forward(up).scl(0.9f).add(goal));
            upRate.setZero();
        }
        hang(motion.seconds);
        Turns.lean(pose.turn, up);

        float laidOut = Math.max(Ease.between(-0.04f, -0.4f, climb), Ease.between(0.4f, 0.12f, age));
        pose.set(STRAIGHT, side)
                .mix(KNEES_UP, side, Ease.between(0.08f, 0.45f, climb))
                .mix(LAID_OUT, side, laidOut);
        FlightMoves.buffet(pose, motion, 0.35f);
        // A little of the body's own axis keeps the arm overhead even when the anchor is behind or below.
        skeleton.aim(pose, side, line.mulAdd(up, Ease.between(0.5f, -0.2f, line.dot(up)) * 2));
    }

    void spring(Pose pose, Motion motion, float age, int side) {
        goal.set(motion.state.launch);
        aboveLevel(goal);
        up.lerp(goal, age == 0 ? 1 : Ease.toward(0.08f, motion.seconds)).nor();
        Turns.lean(pose.turn, up);
        float snapped = Ease.between(COILED_SECONDS, SNAPPED_SECONDS, age);
        pose.set(COIL, side)
                .mix(SNAP, side, snapped)
                .stretch(SPRING_STRETCH * snapped * Ease.between(0.6f, 0.24f, age));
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
