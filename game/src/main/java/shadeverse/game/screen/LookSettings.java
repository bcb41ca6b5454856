package shadeverse.game.screen;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.web.page.Dom;
import shadeverse.web.page.Settings;

/** How the player likes the camera to turn: two rows of the pause menu, kept between visits. */
public final class LookSettings {
    private static final float[] SPEEDS = {1, 1.5f, 0.6f};

    private final Choice speed = new Choice("look-speed", List.of("Normal", "Fast", "Slow"));
    private final Choice invert = new Choice("look-invert", List.of("Off", "On"));

    public float rightGain() {
        return SPEEDS[speed.index];
    }

    public float upGain() {
        return invert.index == 0 ? rightGain() : -rightGain();
    }

    /** A button that steps through its values. The first is the default. */
    private static final class Choice {
        private int index;

        Choice(String id, List<String> values) {
            index = Math.max(0, values.indexOf(Settings.read(id)));
            HTMLElement button = Dom.byId(id);
            HTMLElement shown = button.querySelector("output");
            shown.setTextContent(values.get(index));
            button.addEventListener("click", event -> {
                index = (index + 1) % values.size();
                shown.setTextContent(values.get(index));
                Settings.write(id, values.get(index));
            });
        }
    }
}
