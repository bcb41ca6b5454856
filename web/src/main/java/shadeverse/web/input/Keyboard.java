package shadeverse.web.input;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import shadeverse.web.page.Dom;

/** Keys, bound by their position ({@code code}), so that every layout plays alike. */
final class Keyboard {
    private static final Map<String, Action> ACTIONS = Map.ofEntries(
            Map.entry("Space", Action.JUMP),
            Map.entry("ShiftLeft", Action.DODGE),
            Map.entry("ShiftRight", Action.DODGE),
            Map.entry("KeyK", Action.MELEE),
            Map.entry("KeyM", Action.MELEE),
            Map.entry("Period", Action.MELEE),
            Map.entry("KeyE", Action.USE),
            Map.entry("KeyQ", Action.SWAP),
            Map.entry("Escape", Action.PAUSE),
            Map.entry("Enter", Action.CONFIRM),
            Map.entry("NumpadEnter", Action.CONFIRM),
            Map.entry("ArrowLeft", Action.MENU_LEFT),
            Map.entry("ArrowRight", Action.MENU_RIGHT),
            Map.entry("ArrowUp", Action.MENU_UP),
            Map.entry("ArrowDown", Action.MENU_DOWN));
    private static final Set<String> MOVE_KEYS = Set.of("KeyW", "KeyA", "KeyS", "KeyD");

    private final InputMixer mixer;
    private final Set<String> moving = new HashSet<>();

    Keyboard(InputMixer mixer) {
        this.mixer = mixer;
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> down(event));
        Window.current().addEventListener("keyup", (KeyboardEvent event) -> up(event));
    }

    void releaseStick(double timeMs) {
        moving.clear();
        sendStick(timeMs);
    }

    private void down(KeyboardEvent event) {
        String code = event.getCode();
        Action action = ACTIONS.get(code);
        if (Dom.isShortcut(event) || (action == null && !MOVE_KEYS.contains(code))) {
            return;
        }
        event.preventDefault();
        mixer.use(Device.KEYBOARD);
        if (action == null) {
            moving.add(code);
            sendStick(Dom.timeMs(event));
        } else if (!event.isRepeat()) {
            mixer.press(code, action, Dom.timeMs(event));
        }
    }

    private void up(KeyboardEvent event) {
        String code = event.getCode();
        if (moving.remove(code)) {
            sendStick(Dom.timeMs(event));
        } else if (ACTIONS.containsKey(code)) {
            event.preventDefault(); // Firefox clicks a focused button when Space comes up.
            mixer.release(code, Dom.timeMs(event));
        }
    }

    private void sendStick(double timeMs) {
        mixer.move(Device.KEYBOARD, held("KeyD") - held("KeyA"), held("KeyW") - held("KeyS"), timeMs);
    }

    private int held(String code) {
        return moving.contains(code) ? 1 : 0;
    }
}
