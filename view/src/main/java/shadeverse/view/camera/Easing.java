package shadeverse.view.camera;

/** Smoothing that gives the same result however the time is cut into frames. */
final class Easing {
    private Easing() {}

    /** The share of a gap that closes in {@code seconds}, when {@code rate} of it closes a second. */
    static float share(float rate, float seconds) {
        return 1 - (float) Math.exp(-rate * seconds);
    }

    static float towards(float value, float target, float rate, float seconds) {
        return value + (target - value) * share(rate, seconds);
    }

    /** The short way round from one heading to another, from -180 to 180 degrees. */
    static float turn(float from, float to) {
        float turn = to - from;
        return turn - 360 * (float) Math.floor(turn / 360 + 0.5f);
    }
}
