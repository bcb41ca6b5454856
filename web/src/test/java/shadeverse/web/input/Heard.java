package shadeverse.web.input;

import java.util.ArrayList;
import java.util.List;

/** Writes down what a mixer says. */
final class Heard implements InputListener {
    final List<String> actions = new ArrayList<>();
    final InputMixer mixer = new InputMixer(this, Device.KEYBOARD);
    float right;
    float forward;
    float turnedDegrees;

    @Override
    public void press(Action action, double timeMs) {
        actions.add("press " + action + " " + (int) timeMs);
    }

    @Override
    public void release(Action action, double timeMs) {
        actions.add("release " + action + " " + (int) timeMs);
    }

    @Override
    public void cancel(Action action, double timeMs) {
        actions.add("cancel " + action + " " + (int) timeMs);
    }

    @Override
    public void move(float right, float forward, double timeMs) {
        this.right = right;
        this.forward = forward;
    }

    @Override
    public void look(float rightDegrees, float upDegrees) {
        turnedDegrees += rightDegrees;
    }

    @Override
    public void switchTo(Device device) {
        actions.add("switch " + device);
    }
}
