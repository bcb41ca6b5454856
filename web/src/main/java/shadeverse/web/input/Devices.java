package shadeverse.web.input;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;
import shadeverse.web.page.PointerLock;

/** Connects every device to one mixer, and keeps the browser's own gestures out of the game. */
public final class Devices {
    private final InputMixer mixer;
    private final Keyboard keyboard;
    private final Touchscreen touchscreen;
    private final Gamepads gamepads;

    /** The mouse and fingers play on {@code surface}, which holds the touch buttons and {@code stick}. */
    public Devices(InputMixer mixer, PadListener pads, PointerLock lock, HTMLElement surface, HTMLElement stick) {
        this.mixer = mixer;
        keyboard = new Keyboard(mixer);
        touchscreen = new Touchscreen(mixer, surface, stick);
        gamepads = new Gamepads(mixer, pads);
        new Mouse(mixer, lock).listen(surface);

        Window window = Window.current();
        window.addEventListener(
                "pointerdown",
                (PointerEvent event) -> mixer.use(event.isFinger() ? Device.TOUCH : Device.KEYBOARD),
                true);
        // Without focus the page never hears the release.
        window.addEventListener("blur", event -> releaseAll(Dom.timeMs(event)));
        HTMLDocument document = HTMLDocument.current();
        document.addEventListener("visibilitychange", event -> releaseAll(Dom.timeMs(event)));
        Dom.suppress(document, "contextmenu");
        Dom.suppress(document, "gesturestart"); // Safari's pinch
        // A trackpad's pinch and back-swipe arrive as wheel events.
        Dom.suppress(surface, "wheel");
        // A mouse's side buttons would leave the page.
        surface.addEventListener("mouseup", (MouseEvent event) -> event.preventDefault());
    }

    /** The device to assume until the player touches one. */
    public static Device likelyDevice() {
        return Dom.matches("(pointer: coarse)") ? Device.TOUCH : Device.KEYBOARD;
    }

    /** Reads what has no events: the pads. */
    public void poll(float frameSeconds) {
        gamepads.frame(frameSeconds);
    }

    public Gamepads gamepads() {
        return gamepads;
    }

    private void releaseAll(double timeMs) {
        mixer.cancelActions(timeMs);
        keyboard.releaseStick(timeMs);
        touchscreen.dropAll(timeMs);
    }
}
