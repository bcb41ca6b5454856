package shadeverse.web.input;

/** Hears every device as one. Times are milliseconds on the clock of {@code performance.now()}. */
public interface InputListener {
    void press(Action action, double timeMs);

    void release(Action action, double timeMs);

    /** The action ended without the player letting go, as when a touch is cancelled. It is not a tap. */
    void cancel(Action action, double timeMs);

    /** The movement stick changed. Its length is at most 1. */
    void move(float right, float forward, double timeMs);

    void look(float rightDegrees, float upDegrees);

    /** The player has picked up another device. */
    void switchTo(Device device);
}
