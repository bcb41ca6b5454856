package shadeverse.game;

import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import shadeverse.gfx.Gpu;
import shadeverse.view.Renderer3d;
import shadeverse.view.Shot;
import shadeverse.web.gl.WebGl2Gpu;
import shadeverse.web.page.CanvasBox;

/** The canvas and its renderer, which it loads a little each frame: at the start, and again after a lost context. */
final class Stage {
    /** Long enough that waiting for frames adds little to loading, short enough that the bar still moves. */
    private static final double LOAD_MS_PER_FRAME = 80;

    private final HTMLCanvasElement canvas;
    private final CanvasBox box;
    private final Function<Gpu, Renderer3d> rendererFor;
    private final float worldDensity;
    private final DoubleConsumer onProgress;
    private @Nullable Renderer3d renderer;
    private boolean loaded;
    private boolean drawn;

    /**
     * @param worldDensity world pixels for each CSS pixel
     * @param onProgress hears the share loaded, which falls back to 0 when the context is lost
     */
    Stage(
            HTMLCanvasElement canvas,
            Function<Gpu, Renderer3d> rendererFor,
            float worldDensity,
            DoubleConsumer onProgress) {
        this.canvas = canvas;
        this.box = new CanvasBox(canvas);
        this.rendererFor = rendererFor;
        this.worldDensity = worldDensity;
        this.onProgress = onProgress;
        canvas.addEventListener("webglcontextlost", event -> {
            event.preventDefault(); // Otherwise the browser never restores it.
            renderer = null;
            loaded = false;
            drawn = false;
            onProgress.accept(0);
        });
        canvas.addEventListener("webglcontextrestored", event -> open());
    }

    /** Starts loading. False in a browser without WebGL2. */
    boolean open() {
        Gpu gpu = WebGl2Gpu.of(canvas);
        if (gpu != null) {
            renderer = rendererFor.apply(gpu);
        }
        return gpu != null;
    }

    /** Does this frame's share of any loading, and says whether the stage can be drawn on. */
    boolean ready() {
        if (!loaded && renderer != null) {
            try {
                load(renderer);
            } catch (RuntimeException failure) {
                // A context that is lost halfway fails every link before its event arrives.
                if (!contextLost(canvas)) {
                    throw failure;
                }
            }
        }
        return loaded;
    }

    void draw(Shot shot) {
        paint(shot, box.fit());
    }

    /** Draws only if the picture has been wiped, so that a paused game leaves the GPU idle. */
    void keepShowing(Shot shot) {
        boolean resized = box.fit();
        if (resized || !drawn) {
            paint(shot, resized);
        }
    }

    private void load(Renderer3d loading) {
        double deadlineMs = Performance.now() + LOAD_MS_PER_FRAME;
        float share;
        do {
            share = loading.load();
        } while (!loading.onlyLinking() && Performance.now() < deadlineMs);
        loaded = share == 1;
        onProgress.accept(share);
    }

    private void paint(Shot shot, boolean resized) {
        if (renderer == null) {
            return;
        }
        if (resized || !drawn) {
            renderer.resize(box.width(), box.height(), Math.min(1, worldDensity / box.density()));
        }
        renderer.render(shot);
        drawn = true;
    }

    @JSBody(params = "canvas", script = "return canvas.getContext('webgl2').isContextLost();")
    private static native boolean contextLost(HTMLCanvasElement canvas);
}
