package shadeverse.web.input;

import java.util.List;

/** Learns a pad's layout by asking for one control after another and watching which channel moves. */
final class PadSetup {
    static final List<PadControl> STEPS = List.of(
            PadControl.MOVE_FORWARD,
            PadControl.MOVE_RIGHT,
            PadControl.LOOK_UP,
            PadControl.LOOK_RIGHT,
            PadControl.JUMP,
            PadControl.WEB,
            PadControl.DODGE,
            PadControl.PAUSE,
            PadControl.MELEE,
            PadControl.SHOT,
            PadControl.SWAP,
            PadControl.USE,
            PadControl.MAP);

    private static final float PUSHED = 0.7f;
    private static final float LET_GO = 0.3f;

    private final PadLayout layout = new PadLayout();
    private final List<PadControl> steps;
    private final float[] rest;
    private final boolean[] taken = new boolean[PadReading.CHANNELS];
    private int step;

    /** Channels are measured from where they lie now: a trigger may rest at -1, and a dead axis anywhere. */
    PadSetup(PadReading reading, List<PadControl> steps) {
        this.steps = steps;
        rest = reading.channels.clone();
    }

    static boolean isComplete(PadLayout layout) {
        for (PadControl control : STEPS) {
            if (!layout.binds(control)) {
                return false;
            }
        }
        return true;
    }

    /** Says whether this reading completed a step. A step ends when its control is let go again. */
    boolean watch(PadReading reading) {
        PadControl control = wanted();
        if (layout.binds(control)) {
            boolean letGo = layout.read(control, reading) < LET_GO;
            step += letGo ? 1 : 0;
            return letGo;
        }
        for (int channel = 0; channel < PadReading.CHANNELS; channel++) {
            float value = reading.channels[channel];
            if (Math.abs(value) < LET_GO) {
                rest[channel] = 0; // It was only being held when the set-up began.
            }
            boolean suits = control.action != null || PadReading.isAxis(channel);
            boolean pushed = Math.abs(value) > PUSHED && Math.abs(value - rest[channel]) > PUSHED;
            if (suits && pushed && !taken[channel]) {
                taken[channel] = true;
                layout.bind(control, channel, value > 0 ? 1 : -1);
                break;
            }
        }
        return false;
    }

    boolean done() {
        return step == steps.size();
    }

    PadControl wanted() {
        return steps.get(step);
    }

    int step() {
        return step;
    }

    PadLayout layout() {
        return layout;
    }
}
