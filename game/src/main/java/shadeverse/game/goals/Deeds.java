package shadeverse.game.goals;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.web.page.Dom;

/** How far a save has come with the orbs, the beacons and the races, as three dials for any menu. */
public final class Deeds {
    /** The saved numbers, and the kinds of thing that they count. */
    private static final List<String> COUNTS = List.of("orbs", "districts", "medals");

    private static final List<String> KINDS = List.of("orb", "beacon", "race");

    private final int[] totals = new int[KINDS.size()];

    public Deeds(Referee referee) {
        for (Thing thing : referee.things) {
            int kind = KINDS.indexOf(thing.plan.kind());
            if (kind >= 0) {
                totals[kind]++;
            }
        }
    }

    public void show(HTMLElement holder, Progress progress) {
        holder.clear();
        for (int i = 0; i < totals.length; i++) {
            HTMLElement dial = Dom.stamp(holder, "deeds", i);
            dial.getStyle().setProperty("--share", percent(progress, i) + "%");
            dial.querySelector("b").setTextContent(Integer.toString((int) progress.number(COUNTS.get(i))));
            dial.querySelector("b").setAttribute("data-of", "/" + totals[i]);
        }
    }

    /** The three count alike. */
    public int percentDone(Progress progress) {
        int sum = 0;
        for (int i = 0; i < totals.length; i++) {
            sum += percent(progress, i);
        }
        return sum / totals.length;
    }

    private int percent(Progress progress, int deed) {
        return (int) Math.min(100, 100 * progress.number(COUNTS.get(deed)) / totals[deed]);
    }
}
