package shadeverse.web.input;

import java.util.EnumSet;
import java.util.Set;

/** Turns successive readings of one gamepad into actions. */
final class Pad {
    private static final PadControl[] CONTROLS = PadControl.values();

    /** A trigger goes down at one depth and up at a lesser one, so that a trembling finger does not tap. */
    private static final float DOWN_AT = 0.35f;

    private static final float UP_AT = 0.2f;
    private static final float DEAD_ZONE = 0.2f;
    private static final float FULL_AT = 0.92f;
    private static final float YAW_DEGREES_PER_SECOND = 200;
    private static final float PITCH_DEGREES_PER_SECOND = 130;

    private final InputMixer mixer;
    private final Stick move = new Stick(DEAD_ZONE, FULL_AT);
    private final Stick look = new Stick(DEAD_ZONE, FULL_AT);
    private final Set<PadControl> down = EnumSet.noneOf(PadControl.class);
    private final Set<PadControl> trusted = EnumSet.noneOf(PadControl.class);
    private final PadLayout layout;
    private final boolean guessed;

    /** With a {@code guessed} layout, an axis counts only once it has been seen at rest: it may be a trigger. */
    Pad(InputMixer mixer, PadLayout layout, boolean guessed) {
        this.mixer = mixer;
        this.layout = layout;
        this.guessed = guessed;
    }

    void read(PadReading reading, double timeMs) {
        boolean wasResting = resting();
        move.set(axis(PadControl.MOVE_RIGHT, reading), axis(PadControl.MOVE_FORWARD, reading));
        look.set(axis(PadControl.LOOK_RIGHT, reading), axis(PadControl.LOOK_UP, reading));
        if (wasResting && !resting()) {
            mixer.use(Device.GAMEPAD);
        }
        mixer.move(Device.GAMEPAD, move.x, move.y, timeMs);
        for (PadControl control : CONTROLS) {
            Action action = control.action;
            boolean wasDown = down.contains(control);
            boolean isDown = layout.read(control, reading) > (wasDown ? UP_AT : DOWN_AT);
            if (action == null || isDown == wasDown) {
                continue;
            }
            if (isDown) {
                down.add(control);
                mixer.use(Device.GAMEPAD);
                mixer.press(control, action, timeMs);
            } else {
                down.remove(control);
                mixer.release(control, timeMs);
            }
        }
    }

    /** What is down now counts only once it has been let go. */
    void ignoreHeld(PadReading reading) {
        for (PadControl control : CONTROLS) {
            if (layout.read(control, reading) > UP_AT) {
                down.add(control);
            }
        }
    }

    /** The camera stick is squared, for fine aim near the centre. */
    void turnCamera(float seconds) {
        float gain = look.strength() * seconds;
        if (gain > 0) {
            mixer.look(look.x * gain * YAW_DEGREES_PER_SECOND, look.y * gain * PITCH_DEGREES_PER_SECOND);
        }
    }

    /** Ends all that the pad holds. */
    void drop(double timeMs) {
        move.set(0, 0);
        look.set(0, 0);
        mixer.move(Device.GAMEPAD, 0, 0, timeMs);
        for (PadControl control : CONTROLS) {
            mixer.cancel(control, timeMs);
        }
    }

    private boolean resting() {
        return move.strength() == 0 && look.strength() == 0;
    }

    private float axis(PadControl control, PadReading reading) {
        float value = layout.read(control, reading);
        if (!guessed || Math.abs(value) < DEAD_ZONE) {
            trusted.add(control);
        }
        return trusted.contains(control) ? value : 0;
    }
}
