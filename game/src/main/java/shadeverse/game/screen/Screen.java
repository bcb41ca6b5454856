package shadeverse.game.screen;

import org.jspecify.annotations.Nullable;

/** What the page is showing. The style sheet knows it by two attributes of the body. */
public enum Screen {
    LOADING("loading", "none", null),
    TITLE("title", "none", "#title"),
    FILM("title", "film", null),
    PLAY("play", "none", null),
    PAUSE("play", "pause", "#pause"),
    SETTINGS(null, "settings", "#settings-screen"),
    REBIND(null, "rebind", "#rebind"),
    PAD_SETUP(null, "pad", "#pad"),
    PHOTO("play", "photo", "#photo-panel"),
    SUITS("play", "suits", "#suits-screen"),
    FEATS("play", "feats", "#feats-screen"),
    MOVES("play", "moves", "#moves-screen"),
    MAP("play", "map", "#map-sheet"),
    SAVES(null, "saves", "#saves-list"),
    SAVE(null, "save", "#save-actions"),
    SAVE_NAME(null, "save-name", "#save-naming"),
    SAVE_DELETE(null, "save-delete", "#save-deleting"),
    JOIN(null, "join", "#join-screen"),
    ROOM("play", "room", "#room-screen"),
    HOSTING("play", "hosting", "#hosting-screen"),
    CHAT("play", "chat", "#chat"),
    ERROR("error", "none", "#error");

    /** Null for a menu that may lie over either the title or the game. */
    final @Nullable String dataScreen;

    final String dataMenu;

    /** Selects the element whose buttons and sliders the keys and the pad step through. */
    final @Nullable String panel;

    Screen(@Nullable String dataScreen, String dataMenu, @Nullable String panel) {
        this.panel = panel;
        this.dataScreen = dataScreen;
        this.dataMenu = dataMenu;
    }

    /** Tab moves the focus in a menu, except that it closes the map that it opened. */
    public boolean takesTab() {
        return dataMenu.equals("map");
    }

    /** Whether the game goes on. It does behind the chat, though the controls are the menu's. */
    public boolean live() {
        return this == PLAY || this == CHAT;
    }

    /** Whether a menu has the controls. */
    public boolean inMenu() {
        return panel != null && !dataMenu.equals("none");
    }
}
