package shadeverse.game.goals;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.rules.Player;
import shadeverse.web.page.Dom;

/** A row for each counter: the icon that has its name, and its figures in whole numbers. */
final class Counters {
    private final HTMLElement list = Dom.byId("counters");
    private final HTMLElement pattern = list.querySelector("p");
    private final String icons = pattern.querySelector("use").getAttribute("href");
    private final List<Row> rows = new ArrayList<>();
    private int shown;

    private final class Row {
        final HTMLElement element = (HTMLElement) pattern.cloneNode(true);
        String name = "";
        int value;
        int total;

        void show(Player.Counter counter) {
            boolean renamed = !counter.name.equals(name);
            if (renamed) {
                name = counter.name;
                element.setAttribute("data-name", name);
                element.querySelector("svg").setAttribute("aria-label", name);
                element.querySelector("use").setAttribute("href", icons + name);
            }
            if (renamed || (int) counter.value != value || (int) counter.total != total) {
                value = (int) counter.value;
                total = (int) counter.total;
                element.querySelector("b").setTextContent(Integer.toString(value));
                element.querySelector("small").setTextContent(total == 0 ? "" : "/" + total);
            }
        }
    }

    void show(List<Player.Counter> counters) {
        for (int i = 0; i < counters.size(); i++) {
            if (i == rows.size()) {
                rows.add(new Row());
                list.appendChild(rows.get(i).element);
            }
            rows.get(i).show(counters.get(i));
        }
        for (int i = Math.min(shown, counters.size()); i < Math.max(shown, counters.size()); i++) {
            rows.get(i).element.setHidden(i >= counters.size());
        }
        shown = counters.size();
    }
}
