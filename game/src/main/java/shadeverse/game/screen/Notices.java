package shadeverse.game.screen;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** Short messages in a corner. A new one replaces the last on its topic. Their text is never read as HTML. */
public final class Notices {
    private static final int BRIEF_MS = 2500;
    private static final int LONG_MS = 12_000;

    private final HTMLElement list = Dom.byId("notices");
    private final Map<String, HTMLElement> byTopic = new HashMap<>();

    /** For news that a glance takes in. */
    public void mention(String topic, String text) {
        expire(topic, add(topic, text), BRIEF_MS);
    }

    /** For a sentence that has to be read. */
    public void explain(String topic, String text) {
        expire(topic, add(topic, text), LONG_MS);
    }

    /** Stays until {@link #dismiss}. */
    public void pin(String topic, String text) {
        add(topic, text);
    }

    public void dismiss(String topic) {
        HTMLElement notice = byTopic.remove(topic);
        if (notice != null) {
            list.removeChild(notice);
        }
    }

    private HTMLElement add(String topic, String text) {
        dismiss(topic);
        HTMLElement notice = HTMLDocument.current().createElement("p");
        notice.setClassName("caption");
        notice.setTextContent(text);
        list.appendChild(notice);
        byTopic.put(topic, notice);
        return notice;
    }

    private void expire(String topic, HTMLElement notice, int afterMs) {
        Window.setTimeout(
                () -> {
                    if (notice.getParentNode() != null) {
                        dismiss(topic);
                    }
                },
                afterMs);
    }
}
