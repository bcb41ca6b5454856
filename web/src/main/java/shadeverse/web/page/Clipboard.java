package shadeverse.web.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Copies in the old way, which is the only one on plain HTTP. */
public final class Clipboard {
    private Clipboard() {}

    /** Selects an element's text, and says whether the browser copied it. It may not without a click or a key. */
    @JSBody(
            params = "element",
            script = "getSelection().selectAllChildren(element); return document.execCommand('copy');")
    public static native boolean copy(HTMLElement element);
}
