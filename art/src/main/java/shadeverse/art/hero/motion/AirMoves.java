package shadeverse.art.hero.motion;

import static shadeverse.art.hero.rig.Bone.LEFT;
import static shadeverse.art.hero.rig.Bone.RIGHT;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;
import shadeverse.art.hero.rig.Turns;
import shadeverse.sim.Ramps;

/** Jumps and somersaults. Keys are written with the right side leading. */
final class AirMoves {
    private static final float INVERTED_SECONDS = 0.25f;
    private static final float UPRIGHT_SECONDS = 0.62f;
    private static final float TWIRL_SECONDS = 0.42f;
    private static final float WALL_KICK_SECONDS = 0.36f;

    /** Degrees a second as a somersault starts, and as it passes upside down. */
    private static final float OPENING_SPIN = 280;

    private static final float FASTEST_SPIN = 760;

    /** Degrees that a somersault's axis swings toward the camera, which would otherwise see him end on twice. */
    private static final float SLANT = 58;

    private static final Pose RISE = new Pose()
            .cape(0.8f)
            .pelvis(2, -12, -5)
            .spine(-4, 26, 9)
            .head(-6, -14, -4)
            .arm(RIGHT, -48, 34, 0, 32)
            .hand(RIGHT, 0, 0, 1)
            .arm(LEFT, 128, 24, 15, 52)
            .hand(LEFT, 20, 0, 1)
            .leg(RIGHT, 0.17f, 0.64f, 0.16f, 16)
            .leg(LEFT, 0.07f, 0.10f, -0.24f, 4);

    private static final Pose FLOAT = new Pose()
            .cape(0.9f)
            .pelvis(4, -8, 4)
            .spine(18, 14, -8)
            .head(-16, -6, 4)
            .arm(RIGHT, -34, 76, 20, 34)
            .hand(RIGHT, 0, 22, 0.15f)
            .arm(LEFT, 24, 62, 10, 58)
            .hand(LEFT, 0, 18, 0.3f)
            .leg(RIGHT, 0.17f, 0.68f, 0.10f, 30)
            .leg(LEFT, 0.20f, 0.40f, -0.34f, 18);

    private static final Pose DROP = new Pose()
            .cape(0.8f)
            .pelvis(0, 8, 3)
            .spine(12, -10, -6)
            .head(8, 4, 3)
            .arm(RIGHT, -18, 118, -10, 28)
            .hand(RIGHT, 0, 20, 0.12f)
            .arm(LEFT, -6, 96, -20, 44)
            .hand(LEFT, 0, 25, 0.2f)
            .leg(RIGHT, 0.19f, 0.44f, 0.04f, 24)
            .leg(LEFT, 0.15f, 0.13f, 0.02f, 10);

    /** Thrown back off the line, arched, with the arms flung wide. */
    private static final Pose ARCH = new Pose()
            .cape(0.8f)
            .wings(0.3f)
            .stretch(0.04f)
            .pelvis(6, 0, 6)
            .spine(-28, 10, -8)
            .head(-24, 0, 0)
            .arm(RIGHT, -10, 128, 0, 12)
            .hand(RIGHT, 0, -15, 0.05f)
            .arm(LEFT, -24, 84, 0, 18)
            .hand(LEFT, 0, -15, 0.05f)
            .leg(RIGHT, 0.22f, 0.60f, 0.30f, 24)
            .leg(LEFT, 0.24f, 0.14f, -0.26f, 6);

    /** One knee hugged to the chest. The other leg and arm stay long, or from behind he would be only a ball. */
    private static final Pose TUCK = new Pose()
            .cape(0.8f)
            .wings(0.55f)
            .hips(0, -0.04f, -0.04f)
            .pelvis(4, 0, 8)
            .spine(22, 14, -12)
            .head(-4, -10, 0)
            .arm(RIGHT, 52, 30, 56, 72)
            .hand(RIGHT, 0, 20, 0.7f)
            .arm(LEFT, -22, 100, 0, 10)
            .hand(LEFT, 0, -15, 0.05f)
            .leg(RIGHT, 0.16f, 0.76f, 0.20f, 26)
            .leg(LEFT, 0.42f, 0.18f, -0.30f, 8);

    private static final Pose PIROUETTE = new Pose()
            .spine(-8, 24, -6)
            .head(-8, 22, 0)
            .arm(RIGHT, -20, 84, 0, 14)
            .hand(RIGHT, 0, -10, 0.05f)
            .arm(LEFT, 50, 16, 70, 110)
            .hand(LEFT, 0, 0, 1)
            .leg(RIGHT, 0.06f, 0.58f, -0.04f, 42)
            .leg(LEFT, 0.02f, 0.05f, -0.08f, 0);

    private static final Pose KICK = new Pose()
            .cape(0.8f)
            .pelvis(12, 10, 6)
            .spine(-26, -20, -14)
            .head(-4, 10, 6)
            .arm(RIGHT, 158, 26, 0, 18)
            .hand(RIGHT, 60, -10, 0.1f)
            .arm(LEFT, -40, 56, 0, 24)
            .hand(LEFT, 0, 0, 1)
            .leg(RIGHT, 0.12f, 0.20f, -0.52f, 6)
            .leg(LEFT, 0.20f, 0.62f, 0.06f, 26);

    private AirMoves() {}

    /** How long a move in the air plays before the body may do something else of its own accord. */
    static float seconds(Move move) {
        return switch (move) {
            case BACKFLIP, FRONT_TUCK -> UPRIGHT_SECONDS;
            case TWIRL -> TWIRL_SECONDS;
            case WALL_KICK -> WALL_KICK_SECONDS;
            default -> 0;
        };
    }

    static void leap(Pose pose, Motion motion, int side) {
        float climb = motion.velocity.y;
        pose.set(FLOAT, side).mix(RISE, side, Ramps.smooth(2, 14, climb)).mix(DROP, side, Ramps.smooth(-3, -20, climb));
        FlightMoves.buffet(pose, motion, 0.6f);
        Turns.tilt(pose.turn, 18 * Ramps.smooth(0, 35, motion.levelSpeed()), 0, 14 * motion.bank);
    }

    static void brace(Pose pose, Motion motion, int side) {
        FlightMoves.buffet(pose.set(DROP, side), motion, 1);
    }

    /** The double jump: one turn about a tilted axis, which throws the cape out round him. */
    static void twirl(Pose pose, Motion motion, float age, int side) {
        float through = Math.min(1, age / TWIRL_SECONDS);
        leap(pose, motion, side);
        pose.mix(PIROUETTE, side, Ramps.smooth(1, 0.6f, through));
        Turns.tilt(pose.turn, 0, 0, -side * 18 * Ease.sin(through / 2));
        Turns.tilt(pose.turn, 0, side * 360 * Ramps.smooth(0, 1, through), 0);
    }

    static void wallKick(Pose pose, float age, int side) {
        pose.set(KICK, side).mix(FLOAT, side, Ramps.smooth(0.18f, 0.5f, age));
        Turns.tilt(pose.turn, 16, 0, 0);
    }

    static void backflip(Pose pose, float age, float startPitch, int side) {
        pose.set(ARCH, side).mix(TUCK, side, Ramps.smooth(0.14f, 0.3f, age));
        turnOver(pose, -somersault(age, -startPitch), age, side);
    }

    static void frontTuck(Pose pose, float age, float startPitch, int side) {
        turnOver(pose.set(TUCK, side), somersault(age, startPitch), age, side);
    }

    private static void turnOver(Pose pose, float degrees, float age, int side) {
        float aside = side * Ramps.smooth(0, 0.12f, age) * Ramps.smooth(UPRIGHT_SECONDS, 0.45f, age);
        pose.mix(FLOAT, side, Ramps.smooth(0.42f, UPRIGHT_SECONDS, age));
        Turns.tilt(pose.turn, degrees, -SLANT * aside, 0);
    }

    /** One smooth curve, in degrees, from the angle at release through upside down to upright. */
    private static float somersault(float age, float from) {
        if (age < INVERTED_SECONDS) {
            return hermite(MathUtils.clamp(from, -30, 100), OPENING_SPIN, 180, FASTEST_SPIN, INVERTED_SECONDS, age);
        }
        return hermite(180, FASTEST_SPIN, 360, 0, UPRIGHT_SECONDS - INVERTED_SECONDS, age - INVERTED_SECONDS);
    }

    private static float hermite(float from, float fromRate, float to, float toRate, float span, float time) {
        float t = Math.min(1, time / span);
        return MathUtils.lerp(from, to, Ramps.smooth(0, 1, t)) + span * t * (1 - t) * (fromRate * (1 - t) - toRate * t);
    }
}
