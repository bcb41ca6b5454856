package shadeverse.web.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a key or a mouse button does, and the codes that do it until the player chooses another. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum KeyControl {
    FORWARD("Forward", null, "KeyW"),
    LEFT("Left", null, "KeyA"),
    BACK("Back", null, "KeyS"),
    RIGHT("Right", null, "KeyD"),
    WEB("Swing", Action.WEB, "Mouse2"),
    JUMP("Jump", Action.JUMP, "Space"),
    DODGE("Dodge", Action.DODGE, "ShiftLeft", "ShiftRight"),
    USE("Use", Action.USE, "KeyE"),
    MELEE("Strike", Action.MELEE, "KeyK", "KeyM", "Period"),
    SHOT("Shot", Action.SHOT, "Mouse0"),
    SWAP("Swap hero", Action.SWAP, "KeyQ"),
    MAP("Map", Action.MAP, "Tab");

    public final String title;

    /** Null for a way to run. */
    final @Nullable Action action;

    final String standard;
    final List<String> spares;

    KeyControl(String title, @Nullable Action action, String standard, String... spares) {
        this.title = title;
        this.action = action;
        this.standard = standard;
        this.spares = List.of(spares);
    }
}
