package shadeverse.game.party.page;

import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;
import shadeverse.web.page.Dom;

/** The lines that fade at the picture's edge, and the panel that adds to them while the game goes on. */
final class Chat {
    private static final int KEPT_LINES = 40;
    private static final int SHOWN_MS = 9000;

    private final Screens screens;
    private final Consumer<String> speak;
    private final HTMLElement feed = Dom.byId("feed");
    private final HTMLInputElement box = Parts.textBox("chat-text", this::sendTyped);
    private boolean listening;

    Chat(Screens screens, Consumer<String> speak) {
        this.screens = screens;
        this.speak = speak;
        for (int i = 0; i < Lobby.PHRASES.size(); i++) {
            String phrase = Lobby.PHRASES.get(i);
            HTMLElement button = Parts.button(Dom.byId("phrases"), "phrase-" + i, phrase, () -> send(phrase));
            Parts.add(button, "kbd", "for-keyboard", Integer.toString(i + 1));
        }
        Parts.onClick("chat-send", this::sendTyped);
        Parts.onClick("chat-close", screens::close);
        Parts.steerByPlace(Dom.byId("chat"));
        screens.onChange(screen -> {
            // Or the hidden box would go on taking keys.
            if (screen != Screen.CHAT) {
                box.blur();
            }
        });
    }

    void open(boolean typing) {
        screens.open(Screen.CHAT);
        (typing ? box : Dom.byId("phrase-0")).focus();
    }

    /** {@code kind} is a class in party.css. */
    void add(Looks who, String kind, String text) {
        HTMLElement line = Parts.add(feed, "p", kind, "");
        Parts.tint(line, who.colour());
        Dom.append(line, "bdi", who.name());
        Dom.append(line, "span", text).setAttribute("dir", "auto");
        Window.setTimeout(() -> line.getClassList().add("old"), SHOWN_MS);
        if (feed.getChildNodes().getLength() > KEPT_LINES) {
            feed.removeChild(feed.getFirstChild());
        }
    }

    /** On coming into a room. */
    void begin() {
        feed.clear();
        if (!listening) {
            listening = true;
            // After the keyboard's own listener, which has the first claim on a key.
            Window.current().addEventListener("keydown", (KeyboardEvent event) -> sayByDigit(event));
        }
    }

    /** A digit that the player has bound to a move is left to it. */
    private void sayByDigit(KeyboardEvent event) {
        String code = event.getCode();
        int phrase = code.startsWith("Digit") ? code.charAt("Digit".length()) - '1' : -1;
        boolean free = screens.current() == Screen.PLAY
                || (screens.current() == Screen.CHAT
                        && !HTMLDocument.current().getActiveElement().getId().equals("chat-text"));
        if (phrase >= 0
                && phrase < Lobby.PHRASES.size()
                && free
                && !event.isRepeat()
                && !Dom.isShortcut(event)
                && !Parts.handled(event)) {
            send(Lobby.PHRASES.get(phrase));
        }
    }

    private void sendTyped() {
        String text = Lobby.tidy(box.getValue(), Lobby.LONGEST_CHAT);
        box.setValue("");
        send(text);
    }

    private void send(String text) {
        if (!text.isEmpty()) {
            speak.accept(text);
        }
        screens.show(Screen.PLAY);
    }
}
