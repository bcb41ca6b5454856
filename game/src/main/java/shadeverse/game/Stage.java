package shadeverse.game;

import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import shadeverse.gfx.Gpu;
import shadeverse.view.Quality;
import shadeverse.view.Renderer3d;
import shadeverse.view.Shot;
import shadeverse.view.tier.Governor;
import shadeverse.view.tier.GpuName;
import shadeverse.web.gl.WebGl2Gpu;
import shadeverse.web.page.CanvasBox;
import shadeverse.web.page.Dom;

/** The canvas and its renderer, which it loads a little each frame: at the start, and again after a lost context. */
public final class Stage {
    /** Long enough that waiting for frames adds little to loading, short enough that the bar still moves. */
    private static final double LOAD_MS_PER_FRAME = 80;

    private static final double JUST_BEGUN = 0.001;

    private final HTMLCanvasElement canvas;
    private final CanvasBox box;
    private final BiFunction<Gpu, Quality, Renderer3d> rendererFor;
    private final Function<Quality, Governor> governorFor;
    private final DoubleConsumer onProgress;
    private @Nullable Renderer3d renderer;
    private Governor governor = Governor.pinned(Quality.AUTO, null);
    private Quality guess = Quality.AUTO;
    private Quality builtFor = Quality.AUTO;

    /** What gives back a context that was given up on purpose. */
    private @Nullable JSObject restorer;

    private double lastDrawMs;
    private float allocatedScale;
    private boolean loaded;
    private boolean drawn;

    /**
     * @param governorFor is given the tier that the GPU's name suggests
     * @param onProgress hears the share loaded, which falls back to 0 when the context is lost
     */
    Stage(
            HTMLCanvasElement canvas,
            BiFunction<Gpu, Quality, Renderer3d> rendererFor,
            Function<Quality, Governor> governorFor,
            DoubleConsumer onProgress) {
        this.canvas = canvas;
        this.box = new CanvasBox(canvas);
        this.rendererFor = rendererFor;
        this.governorFor = governorFor;
        this.onProgress = onProgress;
        canvas.addEventListener("webglcontextlost", event -> {
            event.preventDefault(); // Otherwise the browser never restores it.
            renderer = null;
            loaded = false;
            drawn = false;
            onProgress.accept(restorer == null ? 0 : JUST_BEGUN);
            if (restorer != null) {
                restoreSoon(restorer);
                restorer = null;
            }
        });
        canvas.addEventListener("webglcontextrestored", event -> open());
        HTMLDocument.current().addEventListener("visibilitychange", event -> governor.interrupt());
    }

    /** Starts loading, and chooses the tier afresh, since a restored context may be on another GPU. False in a browser without WebGL2. */
    boolean open() {
        guess = new GpuName(WebGl2Gpu.name()).tier(Dom.matches("(pointer: coarse)"));
        governor = governorFor.apply(guess);
        builtFor = governor.topTier();
        WebGl2Gpu gpu = WebGl2Gpu.of(canvas, governor.topTier().multisampled());
        if (gpu != null) {
            renderer = rendererFor.apply(gpu, governor.topTier());
        }
        return gpu != null;
    }

    /** Asks for the tier again. One above what the renderer was made for is built afresh, as after a lost context. */
    public void chooseTier() {
        Governor wanted = governorFor.apply(guess);
        if (wanted.topTier().compareTo(builtFor) <= 0) {
            governor = wanted;
            repaint();
        } else if (!contextLost(canvas)) {
            restorer = loseContext(canvas);
        }
    }

    /** Has a paused picture drawn again. */
    public void repaint() {
        drawn = false;
    }

    /** Does this frame's share of any loading, and says whether the stage can be drawn on. */
    public boolean ready() {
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

    Quality tier() {
        return governor.tier();
    }

    public void draw(Shot shot, double nowMs) {
        governor.frame((float) (nowMs - lastDrawMs));
        lastDrawMs = nowMs;
        boolean resized = box.fit();
        if (resized || !governor.resting()) {
            paint(shot, resized);
        }
    }

    /** Draws only if the picture has been wiped, so that a paused game leaves the GPU idle. */
    public void keepShowing(Shot shot) {
        governor.interrupt();
        boolean resized = box.fit();
        if (resized || !drawn) {
            paint(shot, resized);
        }
    }

    /** Draws whatever the time, as an export needs. */
    public void paint(Shot shot) {
        paint(shot, box.fit());
    }

    /** Draws the world with a pixel for each of the canvas's, or finer, and returns the canvas. */
    public HTMLCanvasElement paintFinely(Shot shot) {
        box.fit();
        if (renderer != null) {
            allocatedScale = Math.max(1, worldScale(governor.topDensity()));
            renderer.resize(box.width(), box.height(), allocatedScale);
            shot.quality = governor.topTier();
            shot.worldScale = allocatedScale;
            renderer.render(shot);
        }
        return canvas;
    }

    /** Moves the picture on to a frame without drawing it. */
    public void rehearse(Shot shot) {
        if (renderer != null) {
            fit(renderer, shot, box.fit());
            renderer.rehearse(shot);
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
        if (renderer != null) {
            fit(renderer, shot, resized);
            renderer.render(shot);
        }
    }

    private void fit(Renderer3d painter, Shot shot, boolean resized) {
        float mostScale = worldScale(governor.topDensity());
        if (resized || !drawn || mostScale != allocatedScale) {
            painter.resize(box.width(), box.height(), mostScale);
            allocatedScale = mostScale;
            governor.interrupt();
        }
        shot.quality = governor.tier();
        shot.worldScale = worldScale(governor.density());
        drawn = true;
    }

    private float worldScale(float density) {
        return Math.min(governor.tier().mostOversampling(), density / box.density());
    }

    @JSBody(
            params = "canvas",
            script = "var loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');"
                    + " loser.loseContext(); return loser;")
    private static native JSObject loseContext(HTMLCanvasElement canvas);

    // Not before the event of the loss has been handled.
    @JSBody(params = "loser", script = "setTimeout(function () { loser.restoreContext(); });")
    private static native void restoreSoon(JSObject loser);

    @JSBody(params = "canvas", script = "return canvas.getContext('webgl2').isContextLost();")
    private static native boolean contextLost(HTMLCanvasElement canvas);
}
