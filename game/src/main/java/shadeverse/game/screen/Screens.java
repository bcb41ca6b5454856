package shadeverse.game.screen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** Which screen shows, and the ways from one to another. */
public final class Screens {
    private final List<Consumer<Screen>> listeners = new ArrayList<>();
    private final Deque<Covered> beneath = new ArrayDeque<>();
    private Screen current = Screen.LOADING;
    private double pausedMs;

    private record Covered(Screen screen, HTMLElement chosen) {}

    public Screens() {
        // The loader owns the error screen, since it must work after a crash too.
        Window.current().addEventListener("shadeverse-failed", event -> show(Screen.ERROR));
    }

    public Screen current() {
        return current;
    }

    public void onChange(Consumer<Screen> listener) {
        listeners.add(listener);
    }

    /** There is no way back from the error screen but a reload. */
    public void show(Screen next) {
        if (next == current || current == Screen.ERROR) {
            return;
        }
        current = next;
        if (!next.inMenu() || next == Screen.PAUSE) {
            beneath.clear();
        }
        if (next.dataScreen != null) {
            Dom.setBodyData("screen", next.dataScreen);
        }
        Dom.setBodyData("menu", next.dataMenu);
        for (Consumer<Screen> listener : listeners) {
            listener.accept(next);
        }
    }

    /** Lays a menu over the present screen. */
    public void open(Screen menu) {
        if (menu != current) {
            beneath.push(new Covered(current, HTMLDocument.current().getActiveElement()));
            show(menu);
        }
    }

    /** Returns to the screen over which this menu was opened, or else to the pause menu. */
    public void close() {
        Covered covered = beneath.poll();
        show(covered == null ? Screen.PAUSE : covered.screen);
        if (covered != null) {
            covered.chosen.focus();
        }
    }

    /** Pauses, if the game is being played. */
    public void pause(double timeMs) {
        if (current == Screen.PLAY) {
            pausedMs = timeMs;
            show(Screen.PAUSE);
        }
    }

    /** Leaves a menu. A press from before the pause does not count: one Esc can both free the mouse and arrive as a key. */
    public void back(double timeMs) {
        if (current.inMenu() && current != Screen.PAUSE) {
            close();
        } else if (current == Screen.PAUSE && timeMs > pausedMs) {
            show(Screen.PLAY);
        }
    }

    /** Ends on the error screen, which shows the sentence. */
    @JSBody(params = "sentence", script = "dispatchEvent(new CustomEvent('shadeverse-fail', {detail: sentence}));")
    public static native void fail(String sentence);
}
