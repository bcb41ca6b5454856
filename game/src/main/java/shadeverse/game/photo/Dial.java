package shadeverse.game.photo;

import java.util.function.IntFunction;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.web.page.Dom;

/** A slider with its value written beside it. The page gives its range. */
final class Dial {
    private final HTMLInputElement slider;
    private final HTMLElement shown;
    private final IntFunction<String> wording;
    private int value;

    Dial(String id, IntFunction<String> wording, Runnable onTurn) {
        slider = (HTMLInputElement) Dom.byId(id);
        shown = ((HTMLElement) slider.getParentNode()).querySelector("output");
        this.wording = wording;
        slider.addEventListener("input", event -> {
            read();
            onTurn.run();
        });
    }

    int value() {
        return value;
    }

    /** The slider keeps it within its range. */
    void set(int wanted) {
        slider.setValue(Integer.toString(wanted));
        read();
    }

    private void read() {
        value = Integer.parseInt(slider.getValue());
        Dom.fill(slider);
        shown.setTextContent(wording.apply(value));
        slider.setAttribute("aria-valuetext", wording.apply(value));
    }
}
