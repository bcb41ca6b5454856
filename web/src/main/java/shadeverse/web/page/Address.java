package shadeverse.web.page;

import org.teavm.jso.JSBody;

/** The address bar, and what a tab remembers when it is reloaded. */
public final class Address {
    private Address() {}

    /** The fragment, which is then taken out of the address bar and the history. */
    @JSBody(
            script = "var fragment = location.hash;"
                    + " if (fragment) history.replaceState(history.state, '', location.pathname + location.search);"
                    + " return fragment;")
    public static native String takeFragment();

    @JSBody(script = "location.reload();")
    public static native void reload();

    /** What was {@linkplain #note noted} in this tab, or an empty text. */
    @JSBody(params = "name", script = "return history.state && history.state[name] || '';")
    public static native String noted(String name);

    /** It is kept with the tab's history, so it needs no storage, and no other tab sees it. */
    @JSBody(
            params = {"name", "text"},
            script = "var notes = history.state || {}; notes[name] = text; history.replaceState(notes, '');")
    public static native void note(String name, String text);
}
