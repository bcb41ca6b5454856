package shadeverse.web.input;

/** A two-axis stick with a radial dead zone: direction is kept exactly, and strength rises from zero at its edge. */
final class Stick {
    private final float deadZone;
    private final float fullAt;

    float x;
    float y;

    Stick(float deadZone, float fullAt) {
        this.deadZone = deadZone;
        this.fullAt = fullAt;
    }

    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    void set(float rawX, float rawY) {
        float raw = length(rawX, rawY);
        if (raw > deadZone) {
            float gain = Math.min(1, (raw - deadZone) / (fullAt - deadZone)) / raw;
            x = rawX * gain;
            y = rawY * gain;
        } else {
            x = 0;
            y = 0;
        }
    }

    float strength() {
        return length(x, y);
    }
}
