package shadeverse.game.goals;

import java.util.ArrayDeque;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;

/** Words that spring up and soon go: large ones in the element's {@code b}, and small ones in its {@code small}. */
final class Flash {
    /** Words give way to those that wait once they have had this share of their time. */
    private static final float HURRIED = 0.55f;

    private static final int MOST_WAITING = 4;

    private final ArrayDeque<Words> waiting = new ArrayDeque<>();
    private final HTMLElement element;
    private final float seconds;
    private float left;
    private boolean odd;

    private record Words(String large, String small) {}

    Flash(String id, float seconds) {
        element = Dom.byId(id);
        this.seconds = seconds;
    }

    /** Replaces what is showing. */
    void show(String large, String small) {
        element.querySelector("b").setTextContent(large);
        element.querySelector("small").setTextContent(small);
        // An animation starts again only when its name changes.
        odd = !odd;
        element.setAttribute("data-beat", odd ? "odd" : "even");
        element.setHidden(false);
        left = seconds;
    }

    /** Lets what is showing be read first. */
    void queue(String large, String small) {
        if (left <= 0) {
            show(large, small);
            return;
        }
        if (waiting.size() == MOST_WAITING) {
            waiting.remove();
        }
        waiting.add(new Words(large, small));
    }

    /** Sets {@code data-kind}, which picks its colour. */
    void dress(String kind) {
        element.setAttribute("data-kind", kind);
    }

    void age(float frameSeconds) {
        if (left <= 0) {
            return;
        }
        left -= frameSeconds;
        if (!waiting.isEmpty() && left < (1 - HURRIED) * seconds) {
            Words next = waiting.remove();
            show(next.large(), next.small());
        } else if (left <= 0) {
            element.setHidden(true);
        }
    }

    void end() {
        waiting.clear();
        age(left);
    }
}
