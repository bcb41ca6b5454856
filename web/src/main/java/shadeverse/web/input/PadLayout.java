package shadeverse.web.input;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which channel of a pad, in which direction, drives each control. */
final class PadLayout {
    private static final PadControl[] CONTROLS = PadControl.values();

    private static final List<String> STANDARD_NAMES = List.of(
            "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "D-pad", "D-pad", "D-pad",
            "D-pad", "Home");
    private static final List<PadControl> MENU_WAYS =
            List.of(PadControl.MENU_UP, PadControl.MENU_DOWN, PadControl.MENU_LEFT, PadControl.MENU_RIGHT);
    private static final List<PadControl> SPARE_SWAPS =
            List.of(PadControl.SWAP_RIGHT, PadControl.SWAP_UP, PadControl.SWAP_DOWN);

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

    /**
     * Moves a control to where {@code learnt} has it. One that was there takes its old place, unless that would leave a
     * stick or the menus' D-pad with a second job.
     */
    Rebound adopt(PadControl control, PadLayout learnt, boolean standard) {
        Binding wanted = Objects.requireNonNull(learnt.bindings.get(control));
        Binding old = Objects.requireNonNull(bindings.get(control));
        String button = learnt.name(control, standard);
        PadControl rival = owner(wanted);
        if (control == PadControl.SWAP && worksMenus(wanted)) {
            bind(control, control.standardChannel, 1);
            SPARE_SWAPS.forEach(spare -> bind(spare, spare.standardChannel, 1));
            return new Rebound(true, button, null);
        }
        if (worksMenus(wanted)) {
            return new Rebound(false, button, Rebound.MENUS);
        }
        if (rival != null && (rival.action == null || worksMenus(old))) {
            return new Rebound(false, button, rival.title());
        }
        if (control == PadControl.SWAP) {
            SPARE_SWAPS.forEach(bindings::remove);
        }
        if (rival != null) {
            bindings.put(rival, old);
        }
        bindings.put(control, wanted);
        return new Rebound(true, button, rival == null || rival == control ? null : rival.title());
    }

    /** Only on a {@code standard} pad is it known what a button's number stands for. */
    String name(PadControl control, boolean standard) {
        int channel = Objects.requireNonNull(bindings.get(control)).channel;
        if (PadReading.isAxis(channel)) {
            return "Axis " + (channel - PadReading.BUTTONS + 1);
        }
        return standard && channel < STANDARD_NAMES.size() ? STANDARD_NAMES.get(channel) : "Button " + (channel + 1);
    }

    private @Nullable PadControl owner(Binding wanted) {
        for (PadControl control : CONTROLS) {
            Binding held = bindings.get(control);
            if (held != null
                    && held.channel == wanted.channel
                    && (held.sign == wanted.sign || control.action == null)) {
                return control;
            }
        }
        return null;
    }

    private boolean worksMenus(Binding binding) {
        for (PadControl way : MENU_WAYS) {
            if (binds(way) && way.standardChannel == binding.channel) {
                return true;
            }
        }
        return false;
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
