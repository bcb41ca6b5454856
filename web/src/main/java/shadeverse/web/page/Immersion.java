package shadeverse.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Full screen, landscape and a screen that stays lit. Each is a request that a browser may lack or refuse (an iPhone
 * has no full screen, plain HTTP no wake lock), and the game plays on without it.
 */
public final class Immersion {
    private Immersion() {}

    /** Call from a tap: browsers grant full screen only to a gesture, and landscape only to a full screen. */
    public static void request() {
        ignoreRefusal(landscapeAfter(fullScreen()));
        ignoreRefusal(wakeLock());
    }

    @JSBody(script = "var page = document.documentElement; return page.requestFullscreen && page.requestFullscreen();")
    private static native JSObject fullScreen();

    @JSBody(
            params = "first",
            script =
                    "return Promise.resolve(first).then(function () { return screen.orientation.lock('landscape'); });")
    private static native JSObject landscapeAfter(JSObject first);

    @JSBody(script = "return navigator.wakeLock && navigator.wakeLock.request('screen');")
    private static native JSObject wakeLock();

    /** Takes a promise, or nothing from a browser that lacks the feature. */
    @JSBody(params = "request", script = "Promise.resolve(request).then(null, function () {});")
    static native void ignoreRefusal(JSObject request);
}
