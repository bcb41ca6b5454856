package shadeverse.game.goals;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.sim.hero.Verb;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.web.page.Dom;

/** The card that describes a race at its start, and gives the result at its end. */
final class RaceCard {
    /** By {@code hero.medal}. */
    static final List<String> MEDALS = List.of("none", "bronze", "silver", "gold");

    private static final List<String> VERDICTS = List.of("Finished", "Bronze!", "Silver!", "Gold!");
    private static final List<Verb> VERBS = List.of(Verb.WEB, Verb.GLIDE, Verb.FLY);

    private final HTMLElement card = Dom.byId("race-card");
    private @Nullable Thing shown;
    private boolean shownResult;

    /** With no race, it is put away. */
    void show(@Nullable Thing race, boolean result, Referee referee, Player viewer) {
        if (Objects.equals(race, shown) && result == shownResult) {
            return;
        }
        shown = race;
        shownResult = result;
        card.setHidden(race == null);
        if (race == null) {
            return;
        }
        double best = viewer.progress.number(race.plan.name() + ".best");
        double won = result ? referee.number(viewer, "medal") : viewer.progress.number(race.plan.name() + ".medal");
        int medal = MathUtils.clamp((int) won, 0, MEDALS.size() - 1);
        card.setAttribute("data-kind", result ? "result" : "offer");
        card.setAttribute("data-medal", MEDALS.get(medal));
        write("h2", race.plan.title());
        for (String metal : MEDALS.subList(1, MEDALS.size())) {
            String figure = Times.tenths((int) (10 * referee.number(race, metal)));
            write(".times [data-medal=" + metal + "] b", figure);
        }
        for (Verb verb : VERBS) {
            String allowed = referee.number(race, verb.label()) != 0 ? "yes" : "no";
            card.querySelector("[data-verb=" + verb.label() + "]").setAttribute("data-allowed", allowed);
        }
        String note = best == 0 ? "" : "Best " + Times.hundredths(best);
        if (result) {
            double seconds = referee.number(viewer, "result");
            double former = referee.number(viewer, "former");
            write(".result b", Times.hundredths(seconds));
            write(".result small", VERDICTS.get(medal));
            note = former == 0 ? "" : (seconds < former ? "New best" : note) + " (" + Times.gap(seconds - former) + ")";
        }
        write(".note", note);
    }

    private void write(String selector, String text) {
        card.querySelector(selector).setTextContent(text);
    }
}
