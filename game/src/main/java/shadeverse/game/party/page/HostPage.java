package shadeverse.game.party.page;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.net.lobby.Limits;
import shadeverse.net.lobby.Reach;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Request.Power;
import shadeverse.web.page.Dom;

/** The owner's powers over the host: who can reach it, its limits, its rooms and the guests that it knows. */
final class HostPage {
    private static final List<String> LIMITS = List.of("Players in a room", "Rooms open at once", "Guests in all");
    private static final int[] STOPS = {1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 100, 200, 300, 500, 1000, 2000, 4000};

    /** The one that he is in. */
    String room = "";

    private final RoomScreen screen;
    private final HTMLElement list = Dom.byId("host-list");

    HostPage(RoomScreen screen) {
        this.screen = screen;
    }

    void show(Reply.Overview overview) {
        int scrolled = list.getScrollTop();
        list.clear();
        showReach(overview.reach());
        for (int i = 0; i < LIMITS.size(); i++) {
            showLimit(i, overview.limits());
        }
        Parts.button(row("heading", "Rooms", ""), "add-room", "Add", () -> screen.order(Power.ADD_ROOM, ""));
        for (int i = 0; i < overview.rooms().size(); i++) {
            showRoom(overview.rooms().get(i), "Room " + (i + 1));
        }
        HTMLElement heading = row("heading", "Guests", "None yet");
        for (Reply.Known known : overview.players()) {
            if (!screen.attendance.company.isMe(known.player())) {
                heading.querySelector("small").clear();
                showGuest(known, overview.rooms().indexOf(known.room()));
            }
        }
        list.setScrollTop(scrolled);
    }

    private void showReach(Reach reach) {
        HTMLElement row = row(
                "",
                reach == Reach.PRIVATE ? "Private" : reach == Reach.LAN ? "Open to the local network" : "Public",
                reach == Reach.PRIVATE ? "Open it under Invite" : "");
        if (reach == Reach.LAN) {
            Parts.graveButton(row, "close-host", "Close", () -> screen.order(Power.CLOSE, ""));
        }
    }

    private void showLimit(int which, Limits limits) {
        HTMLElement row = row("limit", LIMITS.get(which), "");
        Parts.button(row, "lower-" + which, "−", () -> step(which, limits, -1)).setAttribute("aria-label", "Fewer");
        Dom.append(row, "b", Integer.toString(figures(limits)[which]));
        Parts.button(row, "raise-" + which, "+", () -> step(which, limits, 1)).setAttribute("aria-label", "More");
    }

    private void step(int which, Limits limits, int way) {
        int[] figures = figures(limits);
        for (int i = 0; i < STOPS.length; i++) {
            int stop = STOPS[way > 0 ? i : STOPS.length - 1 - i];
            if ((stop - figures[which]) * way > 0) {
                figures[which] = Math.min(stop, figures(Limits.HIGHEST)[which]);
                screen.ask(new Request.Limit(new Limits(figures[1], figures[0], figures[2])));
                return;
            }
        }
    }

    private static int[] figures(Limits limits) {
        return new int[] {limits.players(), limits.rooms(), limits.connections()};
    }

    private void showRoom(String id, String title) {
        HTMLElement row = row("", title, id.equals(room) ? "You are here" : "");
        Parts.button(row, "link-" + id, "Invite", () -> screen.inviteTo(id, "", "The link to " + title));
        Parts.graveButton(row, "revoke-" + id, "New link", () -> {
            screen.order(Power.REVOKE, id);
            screen.inviteTo(id, "", "The new link to " + title);
        });
        if (!id.equals(room)) {
            Parts.graveButton(row, "delete-" + id, "Delete", () -> screen.order(Power.DELETE_ROOM, id));
        }
    }

    private void showGuest(Reply.Known known, int roomIndex) {
        String id = known.player();
        HTMLElement row =
                row("", known.name(), known.banned() ? "Banned" : roomIndex < 0 ? "" : "Room " + (roomIndex + 1));
        if (known.banned()) {
            Parts.button(row, "bar-" + id, "Unban", () -> screen.order(Power.UNBAN, id));
        } else {
            Parts.button(
                    row, "pass-" + id, "Bring back", () -> screen.inviteTo("", id, "For " + known.name() + " only"));
            Parts.graveButton(row, "bar-" + id, "Ban", () -> screen.order(Power.BAN, id));
        }
    }

    private HTMLElement row(String kind, String title, String aside) {
        HTMLElement row = Parts.add(list, "li", kind, "");
        Dom.append(row, "bdi", title);
        Dom.append(row, "small", aside);
        return row;
    }
}
