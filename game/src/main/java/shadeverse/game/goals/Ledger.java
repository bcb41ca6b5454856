package shadeverse.game.goals;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Thing;
import shadeverse.web.page.Dom;

/** What the menus tell of the save in play, written as each opens: its dials, its next goal and its feats. */
public final class Ledger {
    private final Session session;
    private final Deeds deeds;

    public Ledger(Session session, Deeds deeds) {
        this.session = session;
        this.deeds = deeds;
    }

    public void show(Screen screen) {
        Progress progress = session.player().progress;
        if (screen == Screen.MAP) {
            deeds.show(Dom.byId("map-deeds"), progress);
        } else if (screen == Screen.PAUSE) {
            deeds.show(Dom.byId("pause-deeds"), progress);
            Dom.byId("pause-goal")
                    .setTextContent(
                            session.referee().entity(session.player(), "goal") instanceof Thing goal
                                    ? titleOf(goal)
                                    : "");
        } else if (screen == Screen.FEATS) {
            listFeats(progress);
        }
    }

    /** A ring or a task goes by the title of what it belongs to. A title that is only a name is not for players. */
    private static String titleOf(Thing thing) {
        String title = thing.plan.title();
        return !title.equals(thing.plan.name()) ? title : thing.parent == null ? "" : titleOf(thing.parent);
    }

    private void listFeats(Progress progress) {
        HTMLElement list = Dom.byId("feat-list");
        list.clear();
        for (Thing feat : session.referee().things) {
            if (feat.plan.kind().equals("feat")) {
                int need = Math.max(1, (int) session.referee().number(feat, "need"));
                boolean won = progress.number(feat.plan.name() + ".won") != 0;
                int have = won ? need : (int) progress.number(feat.plan.name() + ".have");
                HTMLElement row = Dom.stamp(list, "feat", 0);
                row.setClassName(won ? "won" : "");
                row.getStyle().setProperty("--share", 100 * have / need + "%");
                HTMLElement icon = row.querySelector("use");
                String badge = session.referee().text(feat, "badge");
                icon.setAttribute("href", icon.getAttribute("href") + (badge.isEmpty() ? "trophy" : badge));
                row.querySelector("h3").setTextContent(feat.plan.title());
                row.querySelector("p").setTextContent(session.referee().text(feat, "how"));
                row.querySelector("b").setTextContent(won ? "Won" : have + "/" + need);
            }
        }
    }
}
