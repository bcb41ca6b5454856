package shadeverse.game.talk;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.dialogue.Line;

/** Shows one line under its speaker's name. The element is emptied and never hidden, so that it stays a live region. */
final class Caption {
    private final HTMLElement region;

    Caption(HTMLElement region) {
        this.region = region;
    }

    void show(@Nullable Line line) {
        region.clear();
        if (line != null) {
            HTMLElement balloon = child(region, "span");
            balloon.getStyle().setProperty("--voice", line.speaker().colour());
            child(balloon, "b").setTextContent(line.speaker().name());
            child(balloon, "span").setTextContent(" " + line.text().replace('\'', '’'));
        }
    }

    private static HTMLElement child(HTMLElement parent, String tag) {
        HTMLElement child = parent.getOwnerDocument().createElement(tag);
        parent.appendChild(child);
        return child;
    }
}
