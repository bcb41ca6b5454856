package shadeverse.game.screen;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import shadeverse.web.page.Dom;

/** The title: a click, a tap, a button or any key that types something starts the game, unless it chooses a trailer. */
public final class TitleScreen {
    private final Screens screens;

    public TitleScreen(Screens screens) {
        this.screens = screens;
        Dom.byId("title").addEventListener("click", event -> start());
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> {
            // Keys such as Tab, F5 and F11 have longer names, and stay the browser's. Space presses the chosen button.
            if (event.getKey().length() == 1 && !event.getCode().equals("Space") && !Dom.isShortcut(event)) {
                start();
            }
        });
    }

    public void start() {
        if (screens.current() == Screen.TITLE) {
            screens.show(Screen.PLAY);
        }
    }
}
