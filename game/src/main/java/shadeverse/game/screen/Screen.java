package shadeverse.game.screen;

/** What the page is showing. The style sheet knows it by two attributes of the body. */
public enum Screen {
    LOADING("loading", "none"),
    TITLE("title", "none"),
    FILM("title", "film"),
    PLAY("play", "none"),
    PAUSE("play", "pause"),
    PAD_SETUP("play", "pad"),
    PHOTO("play", "photo"),
    ERROR("error", "none");

    final String dataScreen;
    final String dataMenu;

    Screen(String dataScreen, String dataMenu) {
        this.dataScreen = dataScreen;
        this.dataMenu = dataMenu;
    }

    /** Whether the world stands still behind a menu. */
    public boolean inMenu() {
        return this == PAUSE || this == PAD_SETUP || this == PHOTO;
    }
}
