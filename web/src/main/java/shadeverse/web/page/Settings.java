package shadeverse.web.page;

import org.teavm.jso.JSBody;

/** Small texts kept in the browser between visits. Storage may be blocked, full or wiped at any time. */
public final class Settings {
    private static final String PREFIX = "shade-verse.";

    private Settings() {}

    /** The stored text, or an empty one. */
    public static String read(String name) {
        return get(PREFIX + name);
    }

    /** Says whether the text was really stored. */
    public static boolean write(String name, String text) {
        return set(PREFIX + name, text);
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key) || ''; } catch (blocked) { return ''; }")
    private static native String get(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return true; } catch (full) { return false; }")
    private static native boolean set(String key, String text);
}
