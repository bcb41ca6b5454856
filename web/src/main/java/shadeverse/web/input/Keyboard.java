package shadeverse.web.input;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** Keys, bound by their position ({@code code}), so that every layout plays alike. The mouse's buttons count as keys. */
public final class Keyboard {
    private static final String SETTING = "keys";

    /** Whatever is bound, these work the menus. */
    private static final Map<String, Action> MENU_KEYS = Map.of(
            "Escape", Action.PAUSE,
            "Enter", Action.CONFIRM,
            "NumpadEnter", Action.CONFIRM,
            "Space", Action.JUMP,
            "ArrowLeft", Action.MENU_LEFT,
            "ArrowRight", Action.MENU_RIGHT,
            "ArrowUp", Action.MENU_UP,
            "ArrowDown", Action.MENU_DOWN);

    private static final Set<String> LEAVE_A_TEXT_BOX =
            Set.of("Escape", "Enter", "NumpadEnter", "ArrowUp", "ArrowDown");

    private final InputMixer mixer;
    private final KeyLayout layout = new KeyLayout(Settings.read(SETTING));
    private final Map<String, KeyControl> moving = new HashMap<>();
    private boolean inMenu = true;
    private boolean takesTab;
    private @Nullable Consumer<String> catcher;

    @JSFunctor
    private interface Printed extends JSObject {
        void accept(String label, String code);
    }

    @JSFunctor
    private interface Done extends JSObject {
        void run();
    }

    Keyboard(InputMixer mixer) {
        this.mixer = mixer;
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> down(event));
        Window.current().addEventListener("keyup", (KeyboardEvent event) -> up(event));
    }

    public KeyLayout layout() {
        return layout;
    }

    /** Says whether the layout will outlast the visit. */
    public boolean store() {
        return Settings.write(SETTING, layout.toText());
    }

    /** Runs {@code done} if the browser tells what is printed on the keys. Only Chromium does, on a secure page. */
    public void readLabels(Runnable done) {
        readLabels((label, code) -> layout.print(code, label), done::run);
    }

    /** In a menu its own keys come first, and Tab moves the focus unless the menu {@code takesTab}. */
    public void serve(boolean menu, boolean takesTab) {
        inMenu = menu;
        this.takesTab = takesTab;
        catcher = null;
    }

    /** Hands over the code of each key or mouse button but Esc, in place of its action, until the next {@link #serve}. */
    public void catchKeys(Consumer<String> catcher) {
        this.catcher = catcher;
    }

    /** Says whether the code was wanted for a binding. */
    boolean caught(String code) {
        if (catcher == null || code.equals("Escape")) {
            return false;
        }
        catcher.accept(code);
        return true;
    }

    /** Says whether the code means anything. */
    boolean press(String code, boolean repeat, double timeMs) {
        KeyControl control = layout.control(code);
        Action action = control == null ? null : control.action;
        if (inMenu || (control == null && !code.equals("Space"))) {
            // Dodge would leave the menu, but Shift is half of Shift+Tab.
            action = MENU_KEYS.getOrDefault(code, action == Action.DODGE ? null : action);
        }
        if (action != null) {
            mixer.use(Device.KEYBOARD);
            if (!repeat) {
                mixer.press(code, action, timeMs);
            }
        } else if (control != null && control.action == null) {
            mixer.use(Device.KEYBOARD);
            moving.put(code, control);
            sendStick(timeMs);
        }
        return action != null || moving.containsKey(code);
    }

    void release(String code, double timeMs) {
        if (moving.remove(code) != null) {
            sendStick(timeMs);
        }
        mixer.release(code, timeMs);
    }

    void releaseStick(double timeMs) {
        moving.clear();
        sendStick(timeMs);
    }

    private void down(KeyboardEvent event) {
        String code = event.getCode();
        if (!event.isRepeat() && caught(code)) {
            event.preventDefault();
            return;
        }
        boolean browsers = Dom.isShortcut(event)
                || (code.equals("Tab") && inMenu && !takesTab)
                || (inTextBox(event) && !LEAVE_A_TEXT_BOX.contains(code));
        if (!browsers && press(code, event.isRepeat(), Dom.timeMs(event))) {
            event.preventDefault();
        }
    }

    private void up(KeyboardEvent event) {
        if (event.getCode().equals("Space")) {
            event.preventDefault(); // Firefox clicks a focused button when Space comes up.
        }
        release(event.getCode(), Dom.timeMs(event));
    }

    private void sendStick(double timeMs) {
        mixer.move(
                Device.KEYBOARD,
                held(KeyControl.RIGHT) - held(KeyControl.LEFT),
                held(KeyControl.FORWARD) - held(KeyControl.BACK),
                timeMs);
    }

    private int held(KeyControl way) {
        return moving.containsValue(way) ? 1 : 0;
    }

    @JSBody(params = "event", script = "return event.target.type === 'text';")
    private static native boolean inTextBox(KeyboardEvent event);

    @JSBody(
            params = {"each", "done"},
            script = "if (navigator.keyboard) navigator.keyboard.getLayoutMap().then(function (keys) {"
                    + " keys.forEach(function (label, code) { each(label === 'ß' ? label : label.toUpperCase(), code); });"
                    + " done(); }, function () {});")
    private static native void readLabels(Printed each, Done done);
}
