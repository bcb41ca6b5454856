package shadeverse.web.input;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which key or mouse button does what. Every control always has one, and no two share it. */
public final class KeyLayout {
    private static final KeyControl[] CONTROLS = KeyControl.values();

    private final Map<KeyControl, String> codes = new EnumMap<>(KeyControl.class);
    private final Map<String, String> printed = new HashMap<>();

    /** Reads what {@link #toText} wrote. Anything else gives the standard layout. */
    public KeyLayout(String text) {
        reset();
        Map<KeyControl, String> read = new EnumMap<>(codes);
        for (KeyControl control : CONTROLS) {
            int at = text.indexOf(opening(control));
            int end = text.indexOf(']', at);
            if (at >= 0 && end >= 0) {
                read.put(control, text.substring(at + opening(control).length(), end));
            }
        }
        Set<String> sound = new HashSet<>(read.values());
        sound.removeIf(code -> KeyNames.of(code) == null);
        if (sound.size() == CONTROLS.length) {
            codes.putAll(read);
        }
    }

    public String toText() {
        StringBuilder text = new StringBuilder();
        codes.forEach(
                (control, code) -> text.append(opening(control)).append(code).append(']'));
        return text.toString();
    }

    public void reset() {
        for (KeyControl control : CONTROLS) {
            codes.put(control, control.standard);
        }
    }

    /** A control that had the code takes this one's old code in exchange. */
    public Rebound bind(KeyControl control, String code) {
        if (KeyNames.of(code) == null) {
            boolean enter = code.endsWith("Enter");
            return new Rebound(false, enter ? "Enter" : "That key", enter ? Rebound.MENUS : "the browser");
        }
        KeyControl rival = owner(code);
        String old = codes.put(control, code);
        if (rival == null || rival == control) {
            return new Rebound(true, name(control), null);
        }
        codes.put(rival, old);
        return new Rebound(true, name(control), rival.title);
    }

    public String name(KeyControl control) {
        String code = codes.getOrDefault(control, control.standard);
        return printed.getOrDefault(code, Objects.requireNonNullElse(KeyNames.of(code), code));
    }

    /** Learns what this keyboard has printed on a key. */
    public void print(String code, String label) {
        printed.put(code, label);
    }

    /** A spare key works while its control has not been moved and nothing else wants the key. */
    @Nullable
    KeyControl control(String code) {
        for (KeyControl control : CONTROLS) {
            if (control.spares.contains(code) && control == owner(control.standard) && owner(code) == null) {
                return control;
            }
        }
        return owner(code);
    }

    private @Nullable KeyControl owner(String code) {
        for (KeyControl control : CONTROLS) {
            if (code.equals(codes.get(control))) {
                return control;
            }
        }
        return null;
    }

    private static String opening(KeyControl control) {
        return "[" + control.name() + " ";
    }
}
