package shadeverse.game.film.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.film.script.Scene;
import shadeverse.web.page.Dom;

/** The panel that shows the source of the shot on screen. The files are fetched when it is first opened. */
final class Listing {
    @JSFunctor
    private interface Arrival extends JSObject {
        void accept(String text);
    }

    private final HTMLElement panel = Dom.byId("source");
    private final HTMLElement button = Dom.byId("film-source");
    private String source = "";
    private String title = "";

    void toggle() {
        boolean open = panel.isHidden();
        panel.setHidden(!open);
        button.setAttribute("aria-pressed", String.valueOf(open));
        if (open && source.isEmpty()) {
            panel.setTextContent("Fetching the source…");
            fetch(panel, this::receive);
        }
        write();
    }

    void show(Scene scene) {
        if (!scene.title.equals(title)) {
            title = scene.title;
            write();
        }
    }

    private void receive(String text) {
        source = text;
        panel.setTextContent("The source could not be fetched. Close this and open it to try again.");
        write();
    }

    private void write() {
        if (panel.isHidden() || source.isEmpty()) {
            return;
        }
        panel.setTextContent("");
        for (Excerpt.Piece piece : Excerpt.pieces(Excerpt.of(source, title))) {
            HTMLElement span = HTMLDocument.current().createElement("span");
            span.setClassName(piece.style());
            span.setTextContent(piece.text());
            panel.appendChild(span);
        }
    }

    /** Gives all of the panel's files as one text, or no text if any is missing. */
    @JSBody(
            params = {"panel", "done"},
            script = "Promise.all(panel.dataset.files.split(' ').map(function (url) {"
                    + "return fetch(url).then(function (got) { return got.ok ? got.text() : Promise.reject(); });"
                    + "})).then(function (texts) { done(texts.join('')); }, function () { done(''); });")
    private static native void fetch(HTMLElement panel, Arrival done);
}
