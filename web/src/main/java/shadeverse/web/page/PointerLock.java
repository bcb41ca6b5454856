package shadeverse.web.page;

import java.util.function.DoubleConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Captures the mouse. Browsers refuse for a moment after Esc, which is no error: the next click asks again. */
public final class PointerLock {
    private final HTMLElement surface;
    private boolean wanted;
    private boolean held;

    /** {@code onLost} hears the time at which the browser, not the game, took the lock away. */
    public PointerLock(HTMLElement surface, DoubleConsumer onLost) {
        this.surface = surface;
        HTMLDocument.current().addEventListener("pointerlockchange", event -> {
            boolean wasHeld = held;
            held = locked();
            if (held && !wanted) {
                release(); // Granted after the game had changed its mind.
            } else if (wasHeld && !held && wanted) {
                onLost.accept(Dom.timeMs(event));
            }
        });
    }

    public void request() {
        wanted = true;
        if (!held) {
            Immersion.ignoreRefusal(lock(surface));
        }
    }

    public void release() {
        wanted = false;
        if (held) {
            held = false;
            HTMLDocument.current().exitPointerLock();
        }
    }

    public boolean held() {
        return held;
    }

    @JSBody(script = "return !!document.pointerLockElement;")
    private static native boolean locked();

    @JSBody(params = "surface", script = "return surface.requestPointerLock && surface.requestPointerLock();")
    private static native JSObject lock(HTMLElement surface);
}
