package shadeverse.web.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** Fingers. Each keeps the control that it landed on (stick, camera or a button) until it lifts, wherever it slides. */
final class Touchscreen {
    private static final float DEGREES_PER_PIXEL = 0.3f;

    /** The share of the width, from the left unless mirrored, in which a finger takes the stick. */
    private static final float STICK_SHARE = 0.45f;

    private static final int NO_FINGER = Integer.MIN_VALUE;

    boolean mirrored;

    private final InputMixer mixer;
    private final HTMLElement surface;
    private final FloatingStick stick;
    private final Map<Integer, HTMLElement> buttonByFinger = new HashMap<>();
    private int stickFinger = NO_FINGER;
    private int cameraFinger = NO_FINGER;
    private double cameraX;
    private double cameraY;

    /** Buttons are the surface's children that name an {@link Action} in {@code data-action}. */
    Touchscreen(InputMixer mixer, HTMLElement surface, HTMLElement stickBase) {
        this.mixer = mixer;
        this.surface = surface;
        this.stick = new FloatingStick(mixer, stickBase);
        surface.addEventListener("pointerdown", (PointerEvent event) -> down(event));
        Window window = Window.current();
        window.addEventListener("pointermove", (PointerEvent event) -> move(event));
        window.addEventListener("pointerup", (PointerEvent event) -> up(event));
        window.addEventListener("pointercancel", (PointerEvent event) -> drop(event.getPointerId(), Dom.timeMs(event)));
        // Safari ignores touch-action for its loupe and double-tap zoom. This also stops imitation mouse events.
        Dom.suppress(surface, "touchstart");
    }

    void dropAll(double timeMs) {
        for (int finger : new ArrayList<>(buttonByFinger.keySet())) {
            drop(finger, timeMs);
        }
        drop(stickFinger, timeMs);
        drop(cameraFinger, timeMs);
    }

    private void down(PointerEvent event) {
        if (!event.isFinger()) {
            return;
        }
        event.preventDefault();
        int finger = event.getPointerId();
        HTMLElement target = (HTMLElement) event.getTarget();
        if (target.hasAttribute("data-action")) {
            buttonByFinger.put(finger, target);
            target.getClassList().add("held");
            mixer.press(finger, Action.valueOf(target.getAttribute("data-action")), Dom.timeMs(event));
        } else if ((mirrored ? surface.getClientWidth() - event.getClientX() : event.getClientX())
                < surface.getClientWidth() * STICK_SHARE) {
            if (stickFinger == NO_FINGER) {
                stickFinger = finger;
                stick.grab((float) event.getClientX(), (float) event.getClientY(), Dom.timeMs(event));
            }
        } else if (cameraFinger == NO_FINGER) {
            cameraFinger = finger;
            cameraX = event.getClientX();
            cameraY = event.getClientY();
        }
    }

    private void move(PointerEvent event) {
        int finger = event.getPointerId();
        if (finger == stickFinger) {
            stick.drag((float) event.getClientX(), (float) event.getClientY(), Dom.timeMs(event));
        } else if (finger == cameraFinger) {
            double x = event.getClientX();
            double y = event.getClientY();
            mixer.look((float) (x - cameraX) * DEGREES_PER_PIXEL, (float) (cameraY - y) * DEGREES_PER_PIXEL);
            cameraX = x;
            cameraY = y;
        }
    }

    private void up(PointerEvent event) {
        mixer.release(event.getPointerId(), Dom.timeMs(event));
        drop(event.getPointerId(), Dom.timeMs(event));
    }

    private void drop(int finger, double timeMs) {
        mixer.cancel(finger, timeMs);
        HTMLElement button = buttonByFinger.remove(finger);
        if (button != null && !buttonByFinger.containsValue(button)) {
            button.getClassList().remove("held");
        }
        if (finger == stickFinger) {
            stickFinger = NO_FINGER;
            stick.letGo(timeMs);
        }
        if (finger == cameraFinger) {
            cameraFinger = NO_FINGER;
        }
    }
}
