package shadeverse.art.hero.motion;

import static shadeverse.art.hero.motion.Clip.Pace.EVEN;
import static shadeverse.art.hero.motion.Clip.Pace.SMOOTH;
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
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;

/** A fight between the strikes: on guard, dodging, knocked down, and helping a partner up. */
final class DefenceMoves {
    /** Degrees that a tumble's axis swings toward the camera, which would otherwise see it end on. */
    private static final float SLANT = 38;

    /** He lies this many degrees aside, for the same reason. */
    private static final float SPRAWL_TURN = 62;

    private static final float FALL_SECONDS = 0.36f;

    /** The rules hand the hero back at once, so he gets up in this many of his last ticks down. */
    private static final float RISING_TICKS = 84;

    /** What may touch the floor in a tumble, and how thick it is there. */
    private static final Bone[] KNOBS = {
        Bone.HAIR, Bone.HEAD, Bone.CHEST, Bone.PELVIS, Bone.FINGERS, Bone.SHIN, Bone.FOOT
    };

    private static final float[] KNOB_RADII = {0.03f, 0.13f, 0.17f, 0.14f, 0.03f, 0.06f, 0.09f};

    private static final Pose DIVE = new Pose()
            .cape(0.6f)
            .hips(0, -0.25f, 0.1f)
            .pelvis(52, 0, 0)
            .spine(20, 0, 0)
            .head(-30, 0, 0)
            .arm(LEFT, 140, 24, 0, 24)
            .hand(LEFT, 70, -40, 0.1f)
            .arm(RIGHT, 140, 24, 0, 24)
            .hand(RIGHT, 70, -40, 0.1f)
            .leg(LEFT, 0.18f, 0.09f, 0.1f, 10)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.18f, 0.24f, -0.62f, 10)
            .planted(RIGHT, 1, 50);

    private static final Pose BALL = new Pose()
            .cape(0.6f)
            .hips(0, -0.12f, -0.2f)
            .pelvis(34, 0, 0)
            .spine(62, 0, 0)
            .head(30, 0, 0)
            .arm(LEFT, 70, 26, 40, 90)
            .hand(LEFT, 20, 0, 1)
            .arm(RIGHT, 70, 26, 40, 90)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.15f, 0.62f, -0.06f, 16)
            .leg(RIGHT, 0.15f, 0.56f, -0.14f, 16);

    private static final Pose CROUCH = new Pose()
            .cape(0.9f)
            .hips(0, -0.52f, -0.08f)
            .pelvis(46, 14, 0)
            .spine(18, -6, 0)
            .head(-50, -8, 0)
            .arm(LEFT, 72, 24, 10, 14)
            .hand(LEFT, 40, 0, 0.4f)
            .arm(RIGHT, -56, 56, 0, 20)
            .hand(RIGHT, 20, 0, 1)
            .leg(LEFT, 0.28f, 0.09f, 0.28f, 10)
            .planted(LEFT, 1, 0)
            .leg(RIGHT, 0.3f, 0.16f, -0.66f, 30)
            .planted(RIGHT, 1, 40);

    /** Arched, reaching back for the floor. */
    private static final Pose BRIDGE = new Pose()
            .cape(0.8f)
            .hips(0, 0, 0.08f)
            .pelvis(-8, 0, 0)
            .spine(-52, 0, 0)
            .head(-34, 0, 0)
            .arm(LEFT, 182, 20, 0, 8)
            .hand(LEFT, 90, -70, 0.05f)
            .arm(RIGHT, 182, 20, 0, 8)
            .hand(RIGHT, 90, -70, 0.05f)
            .leg(LEFT, 0.14f, 0.3f, -0.5f, 4)
            .leg(RIGHT, 0.16f, 0.36f, 0.46f, 6);

    /** Pushing off the hands as the feet whip over. */
    private static final Pose PIKE = new Pose()
            .cape(0.8f)
            .hips(0, 0, -0.06f)
            .pelvis(20, 0, 0)
            .spine(20, 0, 0)
            .head(-16, 0, 0)
            .arm(LEFT, 160, 24, 0, 8)
            .hand(LEFT, 90, -40, 0.05f)
            .arm(RIGHT, 160, 24, 0, 8)
            .hand(RIGHT, 90, -40, 0.05f)
            .leg(LEFT, 0.16f, 0.14f, -0.06f, 6)
            .leg(RIGHT, 0.18f, 0.36f, 0.5f, 6);

    /** Folded round the blow, with the limbs left behind. */
    private static final Pose THROWN = new Pose()
            .cape(0.6f)
            .hips(0, -0.25f, -0.1f)
            .pelvis(-52, 0, 6)
            .spine(22, 10, 0)
            .head(22, 0, 8)
            .arm(LEFT, 84, 50, 0, 30)
            .hand(LEFT, 20, 10, 0.3f)
            .arm(RIGHT, 104, 36, 0, 44)
            .hand(RIGHT, 20, 10, 0.3f)
            .leg(LEFT, 0.22f, 0.7f, 0.62f, 16)
            .leg(RIGHT, 0.18f, 0.42f, 0.6f, 10);

    /** On his back, with one knee up. */
    private static final Pose LYING = new Pose()
            .cape(0.9f)
            .hips(0, -0.87f, 0)
            .pelvis(-86, 0, 4)
            .spine(0, -8, 6)
            .head(6, 34, 0)
            .arm(LEFT, 0, 62, -80, 50)
            .hand(LEFT, 20, 10, 0.3f)
            .arm(RIGHT, 8, 26, 60, 30)
            .hand(RIGHT, 20, 10, 0.3f)
            .leg(LEFT, 0.26f, 0.09f, 0.86f, 34)
            .leg(RIGHT, 0.16f, 0.09f, 0.5f, 14)
            .planted(RIGHT, 1, 0);

    /** Propped on one hand. */
    private static final Pose SITTING = new Pose()
            .cape(0.9f)
            .hips(0, -0.85f, -0.04f)
            .pelvis(-30, -10, -10)
            .spine(40, -10, -4)
            .head(10, 10, 0)
            .arm(LEFT, -30, 26, 0, 8)
            .hand(LEFT, 80, -60, 0.1f)
            .arm(RIGHT, 60, 20, 40, 60)
            .hand(RIGHT, 20, 10, 0.3f)
            .leg(LEFT, 0.1f, 0.1f, 0.44f, 60)
            .leg(RIGHT, 0.2f, 0.09f, 0.42f, 14)
            .planted(RIGHT, 1, 0);

    /** On the left knee, with a hand on the other. */
    private static final Pose KNEELING = new Pose()
            .cape(1)
            .hips(0, -0.49f, -0.02f)
            .pelvis(22, 0, 0)
            .spine(20, 0, 0)
            .head(-12, 0, 0)
            .arm(LEFT, 30, 22, 0, 14)
            .hand(LEFT, 20, 10, 0.3f)
            .arm(RIGHT, 40, 30, 50, 70)
            .hand(RIGHT, 20, 10, 0.3f)
            .leg(LEFT, 0.16f, 0.185f, -0.46f, 4)
            .planted(LEFT, 1, 70)
            .leg(RIGHT, 0.26f, 0.09f, 0.34f, 16)
            .planted(RIGHT, 1, 0);

    /** Kneeling, with the left hand held out. */
    private static final Pose OFFERING = new Pose()
            .cape(1)
            .hips(0, -0.49f, 0.02f)
            .pelvis(16, 14, 0)
            .spine(14, 10, -4)
            .head(4, -20, 0)
            .arm(LEFT, 84, 36, 0, 14)
            .hand(LEFT, -70, -10, 0.15f)
            .arm(RIGHT, 34, 34, 50, 70)
            .hand(RIGHT, 20, 10, 0.3f)
            .leg(LEFT, 0.16f, 0.185f, -0.46f, 4)
            .planted(LEFT, 1, 70)
            .leg(RIGHT, 0.26f, 0.09f, 0.34f, 16)
            .planted(RIGHT, 1, 0);

    // A dodge runs from 0 to 1, and so does getting up.
    private static final Clip ROLL = new Clip(DIVE)
            .then(0.14f, DIVE, EVEN)
            .then(0.36f, BALL, SMOOTH)
            .then(0.68f, BALL, EVEN)
            .then(0.95f, CROUCH, SMOOTH);
    private static final Clip HANDSPRING = new Clip(CROUCH)
            .then(0.25f, BRIDGE, SMOOTH)
            .then(0.45f, BRIDGE, EVEN)
            .then(0.68f, PIKE, SMOOTH)
            .then(1, CROUCH, SMOOTH);
    private static final Clip RISE = new Clip(LYING)
            .then(0.35f, SITTING, SMOOTH)
            .then(0.7f, KNEELING, SMOOTH)
            .then(1, ComboPoses.GUARD, SMOOTH);

    private final CombatTuning tuning;
    private final Skeleton skeleton;
    private final Vector3 knob = new Vector3();
    private float grounded;
    private float risen;

    DefenceMoves(CombatTuning tuning, Skeleton skeleton) {
        this.tuning = tuning;
        this.skeleton = skeleton;
    }

    /** Call it as any move begins. */
    void reset() {
        grounded = 0;
        risen = 0;
    }

    /** He bounces on the balls of his feet, and weaves. */
    static void guard(Pose pose, Motion motion) {
        float bounce = motion.wave(1.9f, 0);
        float weave = motion.wave(0.47f, 0);
        pose.set(ComboPoses.GUARD, 1)
                .hips(0.025f * weave, 0.018f * bounce, 0.02f * motion.wave(0.95f, 0))
                .spine(0, 3 * weave, -3 * weave)
                .arm(LEFT, 4 * motion.wave(1.9f, -0.15f), 0, 0, -5 * weave);
    }

    /** The wind-up of a Slam, which trembles as it fills. */
    static void gather(Pose pose, Motion motion, float age) {
        pose.set(PowerPoses.GATHER, 1).spine(0, 0, 1.5f * Math.min(1, 3 * age) * motion.wave(11, 0));
    }

    /** {@code heading} is toward the partner. */
    static void help(Pose pose, Motion motion, float heading) {
        pose.set(OFFERING, 1).spine(2 * motion.wave(0.6f, 0), 0, 0);
        Turns.tilt(pose.turn.idt(), 0, heading, 0);
    }

    /** A roll over the shoulder if {@code way} is 1, and a back handspring if it is -1. */
    void tumble(Pose pose, float age, int way) {
        float through = Math.min(1, age * Ticks.PER_SECOND / tuning.dodge().ticks());
        (way > 0 ? ROLL : HANDSPRING).sample(pose, through);
        Turns.tilt(pose.turn, way * 360 * Ramps.smooth(0, 0.95f, through), SLANT * Ease.sin(through / 2), 0);
        skeleton.solve(pose);
        float lowest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < KNOBS.length; i++) {
            for (int side = LEFT; side <= RIGHT; side += 2) {
                lowest = Math.min(lowest, skeleton.joint(KNOBS[i], KNOBS[i].x > 0 ? side : 0, knob).y - KNOB_RADII[i]);
            }
        }
        // A handspring flies on to the hands and off them, where a roll keeps to the floor.
        pose.shift.y = way > 0 ? -lowest : MathUtils.lerp(-lowest, Math.max(0, -lowest), Ease.sin(through / 2));
    }

    void down(Pose pose, Motion motion, float age) {
        boolean landed = age > FALL_SECONDS / 2 && motion.state.clearance < 0.4f;
        grounded += ((landed ? 1 : 0) - grounded) * Ease.toward(0.045f, motion.seconds);
        float rising = Math.max(0, 1 - (tuning.vitals().downTicks() - motion.state.stanceTicks) / RISING_TICKS);
        risen += (rising - risen) * Ease.toward(0.04f, motion.seconds);
        RISE.sample(pose, risen);
        pose.spine(2.5f * motion.wave(0.6f, 0) * (1 - risen), 0, 0).mix(THROWN, 1, 1 - grounded);
        Turns.tilt(pose.turn, 0, SPRAWL_TURN * Ramps.smooth(0, FALL_SECONDS, age) * Ramps.smooth(1, 0.4f, risen), 0);
    }
}
