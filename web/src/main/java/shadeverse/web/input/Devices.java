package shadeverse.web.input;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;
import shadeverse.web.page.PointerLock;

/** Connects every device to one mixer, and keeps the browser's own gestures out of the game. */
public final class Devices {
    private static final int SHORTEST_BUZZ_MS = 12;

    private final InputMixer mixer;
    private final Keyboard keyboard;
    private final Touchscreen touchscreen;
    private final Gamepads gamepads;

    /** The mouse and fingers play on {@code surface}, which holds the touch buttons and {@code stick}. */
    public Devices(InputMixer mixer, PointerLock lock, HTMLElement surface, HTMLElement stick) {
        this.mixer = mixer;
        keyboard = new Keyboard(mixer);
        touchscreen = new Touchscreen(mixer, surface, stick);
        gamepads = new Gamepads(mixer);
        new Mouse(mixer, keyboard, lock).listen(surface);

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

    public Keyboard keyboard() {
        return keyboard;
    }

    /** Gives the stick to the right thumb, and the camera to the left. */
    public void mirrorTouch(boolean mirrored) {
        touchscreen.mirrored = mirrored;
    }

    /** Shakes the pad or the phone in the player's hands, if it can, with a strength up to 1. */
    public void rumble(float strength, int millis) {
        if (mixer.device() == Device.GAMEPAD) {
            gamepads.rumble(strength, millis);
        } else if (mixer.device() == Device.TOUCH) {
            // A phone's motor has one strength, so a weak jolt is a short one.
            vibrate(Math.max(SHORTEST_BUZZ_MS, (int) (millis * strength / 2)));
        }
    }

    @JSBody(params = "millis", script = "if (navigator.vibrate) navigator.vibrate(millis);")
    private static native void vibrate(int millis);

    private void releaseAll(double timeMs) {
        mixer.cancelActions(timeMs);
        keyboard.releaseStick(timeMs);
        touchscreen.dropAll(timeMs);
    }
}
