package shadeverse.web.input;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Merges all devices into one stream. An action is down while any source (a key, a finger, a pad's button) holds it, so
 * presses and releases always alternate.
 */
public final class InputMixer {
    private static final Action[] ACTIONS = Action.values();
    private static final Tilt LEVEL = new Tilt(0, 0);

    private final InputListener listener;
    private final Map<Object, Action> heldBySource = new HashMap<>();
    private final Map<Device, Tilt> tilts = new EnumMap<>(Device.class);
    private Device device;

    private record Tilt(float right, float forward) {}

    public InputMixer(InputListener listener, Device first) {
        this.listener = listener;
        this.device = first;
    }

    public Device device() {
        return device;
    }

    /** Ends every held action. Their sources must be let go and pressed afresh, which is what a menu needs. */
    public void cancelActions(double timeMs) {
        for (Action action : ACTIONS) {
            if (heldBySource.values().removeIf(held -> held == action)) {
                listener.cancel(action, timeMs);
            }
        }
    }

    void use(Device used) {
        if (used != device) {
            device = used;
            listener.switchTo(used);
        }
    }

    void press(Object source, Action action, double timeMs) {
        if (heldBySource.containsKey(source)) {
            return;
        }
        boolean first = !heldBySource.containsValue(action);
        heldBySource.put(source, action);
        if (first) {
            listener.press(action, timeMs);
        }
    }

    void release(Object source, double timeMs) {
        Action action = heldBySource.remove(source);
        if (action != null && !heldBySource.containsValue(action)) {
            listener.release(action, timeMs);
        }
    }

    void cancel(Object source, double timeMs) {
        Action action = heldBySource.remove(source);
        if (action != null && !heldBySource.containsValue(action)) {
            listener.cancel(action, timeMs);
        }
    }

    void move(Device from, float right, float forward, double timeMs) {
        Tilt last = tilts.getOrDefault(from, LEVEL);
        if (last.right == right && last.forward == forward) {
            return;
        }
        tilts.put(from, new Tilt(right, forward));
        float x = 0;
        float y = 0;
        for (Tilt tilt : tilts.values()) {
            x += tilt.right;
            y += tilt.forward;
        }
        float excess = Math.max(1, Stick.length(x, y));
        listener.move(x / excess, y / excess, timeMs);
    }

    void look(float rightDegrees, float upDegrees) {
        listener.look(rightDegrees, upDegrees);
    }
}
