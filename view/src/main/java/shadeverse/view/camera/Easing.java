package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** Smoothing that gives the same result however the time is cut into frames. */
final class Easing {
    private Easing() {}

    /** The share of a gap that closes in {@code seconds}, when {@code rate} of it closes a second. */
    static float share(float rate, float seconds) {
        // The series for exp, which is exact enough and spares the browser a call into JavaScript.
        float x = rate * seconds;
        return 1 - 1 / (1 + x * (1 + x / 2 * (1 + x / 3)));
    }

    static float towards(float value, float target, float rate, float seconds) {
        return value + (target - value) * share(rate, seconds);
    }

    /** The heading of a level vector, in degrees. */
    static float bearing(Vector3 v) {
        return MathUtils.atan2Deg(v.x, -v.z);
    }

    /** The short way round from one heading to another, from -180 to 180 degrees. */
    static float turn(float from, float to) {
        float turn = to - from;
        return turn - 360 * (float) Math.floor(turn / 360 + 0.5f);
    }
}
