package shadeverse.web.input;

/** Which channel of a pad, in which direction, drives each control. */
final class PadLayout {
    private static final PadControl[] CONTROLS = PadControl.values();

    private final int[] channels = new int[CONTROLS.length];

    /** 1, -1, or 0 for a control that is not bound. */
    private final int[] signs = new int[CONTROLS.length];

    static PadLayout standard() {
        PadLayout layout = new PadLayout();
        for (PadControl control : CONTROLS) {
            layout.bind(control, control.standardChannel, control.standardSign);
        }
        return layout;
    }

    /** Reads what {@link #toText} wrote. Anything else, such as damaged storage, binds nothing. */
    static PadLayout fromText(String text) {
        PadLayout layout = new PadLayout();
        for (PadControl control : CONTROLS) {
            for (int channel = 0; channel < PadReading.CHANNELS; channel++) {
                for (int sign = -1; sign <= 1; sign += 2) {
                    if (text.contains(entry(control, channel, sign))) {
                        layout.bind(control, channel, sign);
                    }
                }
            }
        }
        return layout;
    }

    /** Names each control, so that a stored layout outlives changes to the list. */
    String toText() {
        StringBuilder text = new StringBuilder();
        for (PadControl control : CONTROLS) {
            if (binds(control)) {
                text.append(entry(control, channels[control.ordinal()], signs[control.ordinal()]));
            }
        }
        return text.toString();
    }

    void bind(PadControl control, int channel, int sign) {
        channels[control.ordinal()] = channel;
        signs[control.ordinal()] = sign;
    }

    boolean binds(PadControl control) {
        return signs[control.ordinal()] != 0;
    }

    float read(PadControl control, PadReading reading) {
        return reading.channels[channels[control.ordinal()]] * signs[control.ordinal()];
    }

    private static String entry(PadControl control, int channel, int sign) {
        return "[" + control.name() + (sign > 0 ? "+" : "-") + channel + "]";
    }
}
