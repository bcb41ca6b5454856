package shadeverse.web.input;

import java.util.EnumMap;
import java.util.Map;

/** Which channel of a pad, in which direction, drives each control. */
final class PadLayout {
    private static final PadControl[] CONTROLS = PadControl.values();

    private final Map<PadControl, Binding> bindings = new EnumMap<>(PadControl.class);

    private record Binding(int channel, int sign) {}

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
        bindings.forEach((control, binding) -> text.append(entry(control, binding.channel, binding.sign)));
        return text.toString();
    }

    void bind(PadControl control, int channel, int sign) {
        bindings.put(control, new Binding(channel, sign));
    }

    boolean binds(PadControl control) {
        return bindings.containsKey(control);
    }

    float read(PadControl control, PadReading reading) {
        Binding binding = bindings.get(control);
        return binding == null ? 0 : reading.channels[binding.channel] * binding.sign;
    }

    private static String entry(PadControl control, int channel, int sign) {
        return "[" + control.name() + (sign > 0 ? "+" : "-") + channel + "]";
    }
}
