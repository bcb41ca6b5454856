package shadeverse.web.input;

import org.jspecify.annotations.Nullable;

/**
 * What came of asking for a button.
 *
 * @param button the name of the one that was asked for
 * @param rival what had it before: a control that has been given the old button in exchange, or whatever keeps it
 */
public record Rebound(boolean made, String button, @Nullable String rival) {
    static final String MENUS = "the menus";

    /** Tells the player, who was choosing a button for {@code control} in place of {@code old}. */
    public String sentence(String control, String old) {
        if (!made) {
            return button + " is kept for " + rival + ", so " + control + " is still " + old + ".";
        }
        return control + " is now " + button + "."
                + (rival == null ? "" : " " + rival + " had it, and is now " + old + ".");
    }
}
