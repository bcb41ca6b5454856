package shadeverse.net.input;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayDeque;
import shadeverse.net.room.Pacer;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.SwingAssist;

/**
 * Turns timestamped actions into one {@link Command} a tick. An action belongs to the tick in which it happened, and a
 * tap is told from a hold by the timestamps alone, so the frame rate changes neither. Times are in milliseconds.
 */
public final class Controls {
    /** Timestamps closer than this are the same moment. */
    private static final double EPSILON = 1e-3;

    /** Each press takes a tick, so this bounds how late a flood of them can make the next. */
    private static final int MOST_WAITING_PRESSES = 8;

    private static final int MOST_WAITING_STICKS = 256;

    private final Key[] keys;
    private final ArrayDeque<Stick> sticks = new ArrayDeque<>();
    private Stick stick = new Stick(0, 0, 0);
    private float heading;
    private float pitch;
    private SwingAssist assist = SwingAssist.NORMAL;
    private float patience = 1;
    private int sequence;
    private double lastTickMillis = Double.NaN;

    public Controls(Tuning.Input tuning) {
        Button[] buttons = Button.values();
        keys = new Key[buttons.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = new Key(buttons[i], buttons[i] == Button.JUMP ? tuning.jumpHoldMillis() : tuning.holdMillis());
        }
    }

    /** A press of a button that is already down, such as a key's auto-repeat, is ignored. */
    public void press(Button button, double millis) {
        key(button).press(millis);
    }

    public void release(Button button, double millis) {
        key(button).release(millis, false);
    }

    /** Ends a press with no tap, as when a touch is cancelled or a pad is unplugged. */
    public void cancel(Button button, double millis) {
        key(button).release(millis, true);
    }

    /** Sets the stick, relative to the camera; each part runs from -1 to 1. */
    public void stick(float right, float forward, double millis) {
        Stick last = sticks.isEmpty() ? stick : sticks.getLast();
        if (right != last.right || forward != last.forward) {
            if (sticks.size() == MOST_WAITING_STICKS) {
                sticks.removeFirst();
            }
            sticks.add(new Stick(right, forward, millis));
        }
    }

    /** Lets go of everything, as when the window loses focus. No button counts as tapped by it. */
    public void releaseAll(double millis) {
        for (Key key : keys) {
            key.release(millis, true);
        }
        stick(0, 0, millis);
    }

    /** Sets where the camera looks, in degrees clockwise from north and up from level. */
    public void aim(float heading, float pitch) {
        this.heading = heading % 360;
        this.pitch = pitch;
    }

    public void assist(SwingAssist wanted) {
        assist = wanted;
    }

    /** Multiplies the time after which a press of any button is a hold. */
    public void stretchHolds(float times) {
        patience = times;
    }

    /** The command for the tick that ends at {@code tickMillis}. */
    public PlayerCommand command(double tickMillis, int viewTick) {
        boolean afterGap = tickMillis - lastTickMillis > Ticks.MILLIS + EPSILON;
        lastTickMillis = tickMillis;
        advanceStick(tickMillis);
        int down = 0;
        int pressed = 0;
        int released = 0;
        int held = 0;
        for (Key key : keys) {
            key.advance(tickMillis, afterGap, patience);
            int bit = key.button.bit();
            down |= key.down ? bit : 0;
            pressed |= key.pressed ? bit : 0;
            released |= key.released ? bit : 0;
            held |= key.held ? bit : 0;
        }
        float sin = MathUtils.sinDeg(heading);
        float cos = MathUtils.cosDeg(heading);
        float scale = Command.FULL_STICK
                / Math.max(1, (float) Math.sqrt(stick.right * stick.right + stick.forward * stick.forward));
        return new PlayerCommand(
                sequence++,
                viewTick,
                nearest((stick.forward * sin + stick.right * cos) * scale),
                nearest((stick.right * sin - stick.forward * cos) * scale),
                nearest(heading * Command.TURN / 360) & (Command.TURN - 1),
                nearest(pitch * Command.TURN / 360),
                down,
                pressed,
                released,
                held,
                assist);
    }

    private void advanceStick(double tickMillis) {
        boolean unplayed = false;
        // A push that is over before its tick ends still gets that tick.
        while (!sticks.isEmpty()
                && sticks.getFirst().millis < tickMillis - EPSILON
                && !(unplayed && sticks.getFirst().isLetGo())) {
            boolean wasLetGo = stick.isLetGo();
            stick = sticks.removeFirst();
            unplayed |= wasLetGo;
        }
    }

    private static int nearest(float value) {
        return (int) (value < 0 ? value - 0.5f : value + 0.5f);
    }

    private Key key(Button button) {
        for (Key key : keys) {
            if (key.button == button) {
                return key;
            }
        }
        throw new IllegalArgumentException(button.label());
    }

    private record Stick(float right, float forward, double millis) {
        boolean isLetGo() {
            return right == 0 && forward == 0;
        }
    }

    /** One press of a button, from when it went down to when it came up. */
    private static final class Press {
        final double start;
        double end = Double.POSITIVE_INFINITY;
        boolean cancelled;

        /** How much later than {@link #end} the game is to see the release. */
        double delay;

        Press(double start) {
            this.start = start;
        }
    }

    /** One button's presses, played back one at a time. */
    private static final class Key {
        final Button button;
        boolean down;
        boolean pressed;
        boolean released;
        boolean held;
        private final float holdMillis;
        private final ArrayDeque<Press> presses = new ArrayDeque<>();

        Key(Button button, float holdMillis) {
            this.button = button;
            this.holdMillis = holdMillis;
        }

        void press(double millis) {
            if (!isOpen() && presses.size() < MOST_WAITING_PRESSES) {
                presses.add(new Press(millis));
            }
        }

        void release(double millis, boolean cancelled) {
            if (isOpen()) {
                presses.getLast().end = millis;
                presses.getLast().cancelled = cancelled;
            }
        }

        private boolean isOpen() {
            return !presses.isEmpty() && presses.getLast().end == Double.POSITIVE_INFINITY;
        }

        void advance(double tickMillis, boolean afterGap, float patience) {
            Press press = presses.peekFirst();
            pressed = press != null && !down && press.start < tickMillis - EPSILON;
            down |= pressed;
            released = false;
            held = false;
            if (press == null || !down) {
                return;
            }
            if (pressed && afterGap && press.end != Double.POSITIVE_INFINITY) {
                // The whole press fell in a frame that was cut short. It starts late, so it ends late and keeps its
                // length.
                press.delay =
                        Math.min(Pacer.LONGEST_FRAME_MILLIS, Math.max(0, tickMillis - Ticks.MILLIS - press.start));
            }
            released = press.end + press.delay < tickMillis - EPSILON;
            double length = Math.min(press.end, tickMillis - press.delay) - press.start;
            held = length > holdMillis * patience + EPSILON || (released && press.cancelled);
            if (released) {
                down = false;
                presses.removeFirst();
            }
        }
    }
}
