package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;

/** Arithmetic on the level part of a vector, its x and z. Each method leaves y alone unless it says otherwise. */
public final class Level {
    private static final float STILL = 0.01f;

    /** The turn of a hero who is almost standing, in radians a tick. */
    private static final float QUICKEST_TURN = 0.35f;

    private Level() {}

    public static float length(Vector3 v) {
        return (float) Math.sqrt(v.x * v.x + v.z * v.z);
    }

    public static float dot(Vector3 a, Vector3 b) {
        return a.x * b.x + a.z * b.z;
    }

    /** The level unit vector along {@code v}, or {@code fallback} if {@code v} has no level part. */
    public static Vector3 direction(Vector3 v, Vector3 fallback, Vector3 out) {
        float length = length(v);
        return length < STILL ? out.set(fallback) : out.set(v.x / length, 0, v.z / length);
    }

    /** The level unit vector of a heading in degrees. */
    public static Vector3 heading(float degrees, Vector3 out) {
        return out.set(MathUtils.sinDeg(degrees), 0, -MathUtils.cosDeg(degrees)).nor();
    }

    /** The level vector a quarter turn to the right of {@code v}. */
    public static Vector3 right(Vector3 v, Vector3 out) {
        return out.set(-v.z, 0, v.x);
    }

    /** The angle from one vector round to another, in radians; positive to the right. */
    public static float angle(Vector3 from, Vector3 to) {
        float across = from.x * to.z - from.z * to.x;
        float along = dot(from, to);
        return across == 0 && along >= 0 ? 0 : MathUtils.atan2(across, along);
    }

    public static void setLength(Vector3 v, float length) {
        float old = length(v);
        if (old > 0) {
            v.x *= length / old;
            v.z *= length / old;
        }
    }

    /** Turns right by up to half a radian, keeping the length. A series, since the sine table is too coarse to steer by. */
    public static Vector3 rotate(Vector3 v, float radians) {
        float length = length(v);
        float sin = radians - radians * radians * radians / 6;
        float cos = 1 - radians * radians / 2;
        setLength(v.set(v.x * cos - v.z * sin, v.y, v.z * cos + v.x * sin), length);
        return v;
    }

    /** Turns a velocity towards a direction for one tick, with the given sideways acceleration. Returns the radians turned. */
    public static float steer(Vector3 velocity, Vector3 towards, float acceleration) {
        float most = Math.min(QUICKEST_TURN, acceleration * Ticks.SECONDS / Math.max(length(velocity), STILL));
        float turn = MathUtils.clamp(angle(velocity, towards), -most, most);
        rotate(velocity, turn);
        return Math.abs(turn);
    }

    /** Moves a velocity towards {@code direction × speed} for one tick, at the given acceleration. */
    public static void approach(Vector3 velocity, Vector3 direction, float speed, float acceleration) {
        float x = direction.x * speed - velocity.x;
        float z = direction.z * speed - velocity.z;
        float gap = (float) Math.sqrt(x * x + z * z);
        float share = gap <= acceleration * Ticks.SECONDS ? 1 : acceleration * Ticks.SECONDS / gap;
        velocity.add(x * share, 0, z * share);
    }

    /** Moves a speed towards a target for one tick, at the given acceleration. */
    public static float approach(float speed, float target, float acceleration) {
        float most = acceleration * Ticks.SECONDS;
        return speed + MathUtils.clamp(target - speed, -most, most);
    }
}
