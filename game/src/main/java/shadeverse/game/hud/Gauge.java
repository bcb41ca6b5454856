package shadeverse.game.hud;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** An element that shows one whole number, which its style reads as {@code --value}. A negative one hides it. */
public final class Gauge {
    private final HTMLElement element;
    private int shown = Readout.HIDDEN;
    private String kind = "";

    public Gauge(String id) {
        element = Dom.byId(id);
    }

    public void show(int value) {
        if (value == shown) {
            return;
        }
        if (value >= 0) {
            element.getStyle().setProperty("--value", Integer.toString(value));
        }
        if (value < 0 || shown < 0) {
            element.setHidden(value < 0);
        }
        shown = value;
    }

    /** Sets {@code data-kind}, which picks its icon or colour. */
    public void dress(String next) {
        if (!next.equals(kind)) {
            kind = next;
            element.setAttribute("data-kind", next);
        }
    }
}
