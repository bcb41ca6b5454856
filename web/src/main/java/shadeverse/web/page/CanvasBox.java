package shadeverse.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Keeps a canvas's pixels in step with its own CSS box. The window's size is no guide: it is stale while a phone's
 * address bar collapses.
 */
public final class CanvasBox {
    /** Denser screens cost fill rate and show nothing more. */
    private static final double MAX_DENSITY = 2;

    /** The largest texture that every target device has. */
    private static final int MAX_SIDE = 4096;

    private final HTMLCanvasElement canvas;
    private boolean stale = true;
    private int width;
    private int height;
    private float density = 1;

    public CanvasBox(HTMLCanvasElement canvas) {
        this.canvas = canvas;
        observe(canvas, () -> stale = true);
        // A move to a denser monitor leaves the box as it was.
        Window.current().addEventListener("resize", event -> stale = true);
    }

    /** Resizes the canvas if its box has changed, and says whether it did. Resizing clears it, so draw next. */
    public boolean fit() {
        if (!stale) {
            return false;
        }
        stale = false;
        int boxWidth = Math.max(1, canvas.getClientWidth());
        int boxHeight = Math.max(1, canvas.getClientHeight());
        double limit = Math.min(MAX_DENSITY, (double) MAX_SIDE / Math.max(boxWidth, boxHeight));
        density = (float) Math.min(Window.current().getDevicePixelRatio(), limit);
        int newWidth = Math.max(1, Math.round(boxWidth * density));
        int newHeight = Math.max(1, Math.round(boxHeight * density));
        if (newWidth == width && newHeight == height) {
            return false;
        }
        width = newWidth;
        height = newHeight;
        canvas.setWidth(width);
        canvas.setHeight(height);
        return true;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Canvas pixels to a CSS pixel. */
    public float density() {
        return density;
    }

    @JSBody(
            params = {"canvas", "onResize"},
            script = "new ResizeObserver(onResize).observe(canvas);")
    private static native void observe(HTMLCanvasElement canvas, TimerHandler onResize);
}
