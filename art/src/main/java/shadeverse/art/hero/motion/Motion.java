package shadeverse.art.hero.motion;

import static shadeverse.art.hero.Ease.cos;
import static shadeverse.art.hero.Ease.sin;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The hero's movement as the body feels it. The simulation may turn on a tick; these values never jump. */
final class Motion {
    private static final float VELOCITY_LAG = 0.06f;
    private static final float HEADING_LAG = 0.055f;
    private static final float BANK_LAG = 0.16f;
    private static final float INCLINE_LAG = 0.16f;
    private static final float COURSE_LAG = 0.09f;

    /** Sideways acceleration, in m/s², that earns a full bank. */
    private static final float FULL_BANK = 45;

    /** Every rhythm is a whole number of beats in this time, so the clock wraps unseen and stays precise. */
    private static final float CLOCK_SECONDS = 100;

    final HeroState state = new HeroState();
    final Vector3 velocity = new Vector3();

    /** The length of this frame. */
    float seconds;

    /** Degrees clockwise from north. */
    float heading;

    /** From -1, turning hard left, to 1. */
    float bank;

    /** On a wall, the way of travel in degrees: 0 up, 90 right. */
    float course;

    /** The way of travel in degrees from straight up, as slowly as a body turns in water. */
    float incline;

    /** Metres of water over the feet. */
    float depth;

    private float clock;
    private boolean started;

    void follow(HeroState now, float frameSeconds) {
        state.set(now);
        seconds = frameSeconds;
        clock = (clock + seconds) % CLOCK_SECONDS;
        float facing = now.heading() * MathUtils.radiansToDegrees;
        if (!started) {
            heading = facing;
            started = true;
        }
        velocity.lerp(now.velocity, Ease.toward(VELOCITY_LAG, seconds));
        float turned = shortest(facing - heading) * Ease.toward(HEADING_LAG, seconds);
        heading = shortest(heading + turned);
        if (seconds > 0) {
            float pull = turned * MathUtils.degreesToRadians / seconds * levelSpeed() / FULL_BANK;
            bank += (MathUtils.clamp(pull, -1, 1) - bank) * Ease.toward(BANK_LAG, seconds);
        }
        incline += (MathUtils.atan2Deg(levelSpeed() + 0.5f, velocity.y) - incline) * Ease.toward(INCLINE_LAG, seconds);
        depth += (now.depth - depth) * Ease.toward(VELOCITY_LAG, seconds);
        followCourse(now);
    }

    /** Makes the next {@link #follow} take the hero's heading outright. */
    void dropHeading() {
        started = false;
    }

    private void followCourse(HeroState now) {
        float right = now.velocity.z * now.facing.x - now.velocity.x * now.facing.z;
        boolean travelling = now.stance == Stance.WALL && !now.velocity.isZero(1);
        float goal = travelling ? MathUtils.atan2Deg(right, now.velocity.y) : 0;
        course = shortest(course + shortest(goal - course) * Ease.toward(COURSE_LAG, seconds));
    }

    float levelSpeed() {
        return Vector3.len(velocity.x, 0, velocity.z);
    }

    /** The level direction of {@link #heading}. */
    Vector3 forward(Vector3 out) {
        return out.set(sin(heading / 360), 0, -cos(heading / 360));
    }

    /** A steady wave from -1 to 1. {@code hertz} has at most two decimals. */
    float wave(float hertz, float phase) {
        return sin(clock * hertz + phase);
    }

    /** How far through its cycle a rhythm is, from 0 to 1. {@code hertz} has at most two decimals. */
    float beat(float hertz) {
        return (clock * hertz) % 1;
    }

    private static float shortest(float degrees) {
        return degrees - 360 * MathUtils.round(degrees / 360);
    }
}
