package shadeverse.game.party.page;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.goals.Times;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.web.page.Dom;

/** The host's leaderboard for one race at a time. */
final class TimesPage {
    private final RoomScreen screen;
    private final List<String> races = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final HTMLElement list = Dom.byId("times-list");
    private int chosen;

    TimesPage(RoomScreen screen, Referee referee) {
        this.screen = screen;
        for (Thing thing : referee.things) {
            if (thing.plan.kind().equals("race")) {
                races.add(thing.plan.name());
                titles.add(thing.plan.title());
            }
        }
        Parts.onClick("times-back", () -> turn(-1));
        Parts.onClick("times-on", () -> turn(1));
    }

    void ask() {
        list.clear();
        if (!races.isEmpty()) {
            Dom.byId("times-race").setTextContent(titles.get(chosen));
            Dom.byId("times-place").setTextContent((chosen + 1) + " / " + races.size());
            screen.ask(new Request.Times(races.get(chosen)));
        }
    }

    void finished(String race) {
        if (races.indexOf(race) == chosen) {
            ask();
        }
    }

    void show(Reply.Board board) {
        if (races.indexOf(board.race()) != chosen) {
            return;
        }
        list.clear();
        for (Reply.Time time : board.times()) {
            HTMLElement row = Parts.add(list, "li", screen.attendance.company.isMe(time.player()) ? "mine" : "", "");
            Dom.append(row, "i", Integer.toString(time.rank()));
            Dom.append(row, "bdi", time.name());
            Dom.append(row, "b", Times.hundredths(time.millis() / 1000.0));
        }
        if (board.times().isEmpty()) {
            Parts.add(list, "li", "unrun", "Nobody has run it here yet. Set the time to beat!");
        }
    }

    private void turn(int by) {
        chosen = Math.floorMod(chosen + by, Math.max(1, races.size()));
        ask();
    }
}
