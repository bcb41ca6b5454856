package shadeverse.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Full screen, landscape and a screen that stays lit. Each is a request that a browser may lack or refuse (an iPhone
 * has no full screen, plain HTTP no wake lock), and the game plays on without it.
 */
public final class Immersion {
    private @Nullable JSObject wakeLock;

    /** Call from a tap: browsers grant full screen only to a gesture, and landscape only to a full screen. */
    public void request() {
        ignoreRefusal(landscapeAfter(fullScreen()));
        letScreenSleep();
        JSObject requested = requestWakeLock();
        ignoreRefusal(requested);
        wakeLock = requested;
    }

    public void letScreenSleep() {
        if (wakeLock != null) {
            ignoreRefusal(release(wakeLock));
            wakeLock = null;
        }
    }

    @JSBody(script = "var page = document.documentElement; return page.requestFullscreen && page.requestFullscreen();")
    private static native JSObject fullScreen();

    @JSBody(
            params = "first",
            script =
                    "return Promise.resolve(first).then(function () { return screen.orientation.lock('landscape'); });")
    private static native JSObject landscapeAfter(JSObject first);

    @JSBody(script = "return Promise.resolve(navigator.wakeLock && navigator.wakeLock.request('screen'));")
    private static native JSObject requestWakeLock();

    @JSBody(params = "request", script = "return request.then(function (lock) { return lock && lock.release(); });")
    private static native JSObject release(JSObject request);

    /** Takes a promise, or nothing from a browser that lacks the feature. */
    @JSBody(params = "request", script = "Promise.resolve(request).then(null, function () {});")
    static native void ignoreRefusal(JSObject request);
}
