package shadeverse.web.input;

import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;
import shadeverse.web.page.PointerLock;

/** The mouse: it turns the camera when locked, or else while dragged. */
public final class Mouse {
    public static final float DEGREES_PER_PIXEL = 0.14f;

    /** Browsers sometimes report a jump of half the screen. No hand moves further than this between two events. */
    private static final double SPIKE_PIXELS = 250;

    /** A slow frame merges many moves into one event, so the limit grows with the time since the last. */
    private static final double SPIKE_PIXELS_PER_MS = 8;

    private static final double LONGEST_MERGE_MS = 100;

    private final InputMixer mixer;
    private final Keyboard keys;
    private final PointerLock lock;
    private boolean dragging;
    private double lastMoveMs;

    Mouse(InputMixer mixer, Keyboard keys, PointerLock lock) {
        this.keys = keys;
        this.mixer = mixer;
        this.lock = lock;
    }

    void listen(HTMLElement surface) {
        // Mouse events, not pointer events: pointerdown fires only for the first button.
        surface.addEventListener("mousedown", (MouseEvent event) -> down(event));
        Window.current().addEventListener("mousedown", (MouseEvent event) -> offer(event));
        Window.current().addEventListener("mouseup", (MouseEvent event) -> up(event));
        Window.current().addEventListener("mousemove", (MouseEvent event) -> move(event));
    }

    private void down(MouseEvent event) {
        event.preventDefault();
        Window.current().focus(); // Cancelling the press also cancelled its focusing of an embedded page.
        dragging = true;
        lock.request();
        keys.press(source(event), false, Dom.timeMs(event));
    }

    /** A tap also sends a mouse's events, and a left click on a button means that button. */
    private void offer(MouseEvent event) {
        boolean click = event.getButton() == MouseEvent.LEFT_BUTTON && Dom.onButton(event);
        if (mixer.device() == Device.KEYBOARD && !click && keys.caught(source(event))) {
            event.preventDefault();
        }
    }

    private void up(MouseEvent event) {
        dragging &= event.getButtons() != 0;
        keys.release(source(event), Dom.timeMs(event));
        if (event.getButton() > MouseEvent.RIGHT_BUTTON) {
            event.preventDefault(); // The side buttons would leave the page.
        }
    }

    private void move(MouseEvent event) {
        double timeMs = Dom.timeMs(event);
        double limit = SPIKE_PIXELS + SPIKE_PIXELS_PER_MS * Math.min(timeMs - lastMoveMs, LONGEST_MERGE_MS);
        lastMoveMs = timeMs;
        dragging &= event.getButtons() != 0;
        float right = (float) event.getMovementX();
        float down = (float) event.getMovementY();
        if ((dragging || lock.held()) && Stick.length(right, down) < limit) {
            mixer.look(right * DEGREES_PER_PIXEL, -down * DEGREES_PER_PIXEL);
        }
    }

    private static String source(MouseEvent event) {
        return "Mouse" + event.getButton();
    }
}
