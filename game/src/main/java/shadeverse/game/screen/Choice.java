package shadeverse.game.screen;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** A button of a menu that steps through its values, and is kept between visits. The first value is the default. */
public final class Choice {
    private final HTMLElement button;
    private int index;

    public Choice(String id, List<String> values) {
        index = Math.max(0, values.indexOf(Settings.read(id)));
        button = Dom.byId(id);
        HTMLElement shown = button.querySelector("output");
        shown.setTextContent(values.get(index));
        onChange(() -> {
            index = (index + 1) % values.size();
            shown.setTextContent(values.get(index));
            Settings.write(id, values.get(index));
        });
    }

    public int index() {
        return index;
    }

    public void onChange(Runnable listener) {
        button.addEventListener("click", event -> listener.run());
    }
}
