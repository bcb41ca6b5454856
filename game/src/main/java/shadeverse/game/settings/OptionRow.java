package shadeverse.game.settings;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import shadeverse.game.screen.Menus;
import shadeverse.web.page.Dom;

/** One setting on the screen: a slider, or a button that shows all of its words with the chosen one lit. */
final class OptionRow {
    private final Option option;
    private final Preferences chosen;
    private final Footnote footnote;
    private final HTMLElement row;
    private final HTMLElement control;
    private final HTMLElement shown;
    private final List<HTMLElement> words = new ArrayList<>();

    OptionRow(Option option, Preferences chosen, Footnote footnote) {
        this.option = option;
        this.chosen = chosen;
        this.footnote = footnote;
        boolean slides = option.words.isEmpty();
        row = Dom.append(Dom.byId(option.tab + "-page"), slides ? "label" : "button", "");
        row.setClassName("setting");
        Dom.append(row, "span", option.title);
        control = slides ? slider() : row;
        shown = Dom.append(row, slides ? "output" : "span", "");
        if (!slides) {
            offerWords();
        }
        control.setAttribute("id", option.id);
        control.addEventListener("focus", event -> footnote.describe(option));
        chosen.onChange(changed -> show());
        show();
    }

    private HTMLElement slider() {
        HTMLInputElement slider = (HTMLInputElement) Dom.append(row, "input", "");
        slider.setType("range");
        slider.setAttribute("min", Integer.toString(option.range.least()));
        slider.setAttribute("max", Integer.toString(option.range.most()));
        slider.setAttribute("step", Integer.toString(option.range.step()));
        slider.addEventListener("input", event -> choose(Integer.parseInt(slider.getValue())));
        return slider;
    }

    private void offerWords() {
        for (String word : option.words) {
            words.add(Dom.append(shown, "i", word));
        }
        row.addEventListener("click", event -> {
            int pointedAt = option.words.indexOf(((HTMLElement) event.getTarget()).getTextContent());
            choose(pointedAt < 0 ? (chosen.get(option) + 1) % words.size() : pointedAt);
        });
        Menus.onSideways(row, by -> choose(Math.max(0, Math.min(words.size() - 1, chosen.get(option) + by))));
    }

    /** A finger on a slider does not focus it in every browser. */
    private void choose(int value) {
        control.focus();
        footnote.warnUnless(chosen.set(option, value));
    }

    private void show() {
        int value = chosen.get(option);
        if (words.isEmpty()) {
            ((HTMLInputElement) control).setValue(Integer.toString(value));
            Dom.fill(control);
            control.setAttribute("aria-valuetext", option.text(value));
            shown.setTextContent(option.text(value));
        } else {
            control.setAttribute("aria-label", option.title + ": " + option.text(value));
        }
        for (int i = 0; i < words.size(); i++) {
            words.get(i).setClassName(i == value ? "lit" : "");
        }
    }
}
