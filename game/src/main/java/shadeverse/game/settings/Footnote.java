package shadeverse.game.settings;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** The line under the settings, which explains the chosen one or says what has just happened. */
final class Footnote {
    private final HTMLElement line = Dom.byId("footnote");

    void describe(Option option) {
        boolean overruled = option == Option.QUALITY && Dom.urlParameter("q") != null;
        show(overruled ? "The “q” in this page’s address comes before this setting." : option.note, option.id);
    }

    void explain(String text) {
        show(text, "");
    }

    void report(String text) {
        show(text, "news");
    }

    void warnUnless(boolean stored) {
        if (!stored) {
            report("This browser will not store settings, so they last for this visit only.");
        }
    }

    private void show(String text, String about) {
        line.setTextContent(text);
        line.setAttribute("data-about", about);
    }
}
