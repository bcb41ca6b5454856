package shadeverse.game.map;

import com.badlogic.gdx.math.Vector2;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.view.map.Viewport;
import shadeverse.web.input.PointerEvent;

/** Fingers and the mouse on the map: one drags, two pinch, the wheel zooms, and a press that stays put is a tap. */
final class Grip {
    private static final float TAP_PIXELS = 8;
    private static final float WHEEL_PIXELS_TO_DOUBLE = 300;
    private static final float PIXELS_IN_LINE = 33;

    interface Listener {
        void moved();

        void hover(float x, float y);

        void tap(float x, float y);
    }

    private final Map<Integer, Vector2> down = new TreeMap<>();
    private final Viewport view;
    private final Listener listener;
    private float travelled;

    Grip(HTMLElement sheet, Viewport view, Listener listener) {
        this.view = view;
        this.listener = listener;
        sheet.addEventListener("pointerdown", (PointerEvent event) -> {
            travelled = down.isEmpty() ? 0 : TAP_PIXELS;
            down.put(event.getPointerId(), pointOf(event));
            capture(sheet, event.getPointerId());
        });
        sheet.addEventListener("pointermove", (PointerEvent event) -> move(event));
        sheet.addEventListener("pointerup", (PointerEvent event) -> {
            Vector2 point = down.remove(event.getPointerId());
            if (point != null && travelled < TAP_PIXELS) {
                listener.tap(point.x, point.y);
            }
        });
        sheet.addEventListener("pointercancel", (PointerEvent event) -> down.remove(event.getPointerId()));
        sheet.addEventListener("wheel", (WheelEvent event) -> {
            event.preventDefault();
            double pixels = event.getDeltaY() * (event.getDeltaMode() == 0 ? 1 : PIXELS_IN_LINE);
            view.zoom((float) Math.pow(2, -pixels / WHEEL_PIXELS_TO_DOUBLE), event.getClientX(), event.getClientY());
            listener.moved();
        });
    }

    void letGo() {
        down.clear();
    }

    private void move(PointerEvent event) {
        Vector2 now = pointOf(event);
        Vector2 was = down.remove(event.getPointerId());
        if (was == null) {
            listener.hover(now.x, now.y);
            return;
        }
        travelled += now.dst(was);
        if (down.isEmpty()) {
            view.pan(was.x - now.x, was.y - now.y);
        } else {
            Vector2 other = down.values().iterator().next();
            view.pan((was.x - now.x) / 2, (was.y - now.y) / 2);
            view.zoom((now.dst(other) + 1) / (was.dst(other) + 1), (now.x + other.x) / 2, (now.y + other.y) / 2);
        }
        down.put(event.getPointerId(), now);
        listener.moved();
    }

    private static Vector2 pointOf(PointerEvent event) {
        return new Vector2((float) event.getClientX(), (float) event.getClientY());
    }

    @JSBody(
            params = {"element", "pointer"},
            script = "element.setPointerCapture(pointer);")
    private static native void capture(HTMLElement element, int pointer);
}
