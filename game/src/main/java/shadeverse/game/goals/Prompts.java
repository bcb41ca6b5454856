package shadeverse.game.goals;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.hero.Button;
import shadeverse.sim.rules.Player;
import shadeverse.web.page.Dom;

/** A prompt for each button that is bound with a label. On a touch screen, the prompt is that button. */
final class Prompts {
    private final List<Prompt> all = new ArrayList<>();

    private static final class Prompt {
        final Button button;
        final HTMLElement element;
        String label = "";

        Prompt(Button button) {
            this.button = button;
            element = Dom.byId("prompt-" + button.label());
        }

        void show(String next) {
            if (!next.equals(label)) {
                label = next;
                element.querySelector("span").setTextContent(label);
                element.setHidden(label.isEmpty());
                element.setAttribute("data-label", label);
                element.setAttribute("data-action", button.name());
            }
        }
    }

    Prompts() {
        for (Button button : Button.values()) {
            all.add(new Prompt(button));
        }
    }

    void show(List<Player.Binding> bindings) {
        for (int i = 0; i < all.size(); i++) {
            Prompt prompt = all.get(i);
            String label = "";
            for (int bound = 0; bound < bindings.size(); bound++) {
                label = bindings.get(bound).button() == prompt.button
                        ? bindings.get(bound).label()
                        : label;
            }
            prompt.show(label);
        }
    }
}
