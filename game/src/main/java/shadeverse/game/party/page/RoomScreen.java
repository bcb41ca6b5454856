package shadeverse.game.party.page;

import java.util.List;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.party.Attendance;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.web.page.Dom;

/** Play together, for one who is in a room: its tabs, and the note under them. */
final class RoomScreen {
    private static final List<String> PAGES = List.of("invite", "players", "times", "host");

    final Attendance attendance;

    private final Screens screens;
    private final InvitePage invite = new InvitePage(this);
    private final PlayersPage players;
    private final TimesPage times;
    private final HostPage host = new HostPage(this);
    private String page = "invite";

    RoomScreen(Screens screens, Attendance attendance, Session session, Runnable changeLooks) {
        this.screens = screens;
        this.attendance = attendance;
        players = new PlayersPage(this, changeLooks);
        times = new TimesPage(this, session.referee());
        for (String name : PAGES) {
            // A finger does not focus a button in every browser.
            Parts.onClick(name + "-tab", () -> Dom.byId(name + "-tab").focus());
            Dom.byId(name + "-tab").addEventListener("focus", event -> {
                if (!name.equals(page)) {
                    turnTo(name);
                }
            });
        }
        Parts.onClick("room-close", screens::close);
        Parts.onClick("room-leave", () -> {
            screens.show(Screen.PLAY);
            attendance.leave();
        });
        Parts.steerByPlace(Dom.byId("room-screen"));
    }

    void open() {
        Dom.byId("host-tab").setHidden(!attendance.passport.owner());
        players.hideCode();
        turnTo("invite");
        screens.open(Screen.ROOM);
        redraw(players::show);
    }

    /** Shows the link for another room, or the one that brings a known player back as himself. */
    void inviteTo(String room, String player, String heading) {
        mark("invite");
        Dom.byId("invite-tab").focus();
        invite.ask(room, player, heading);
    }

    void hear(Reply reply) {
        if (screens.current() != Screen.ROOM) {
            return;
        }
        if (reply instanceof Reply.Invitation invitation) {
            redraw(() -> invite.show(invitation));
        } else if (reply instanceof Reply.Roster) {
            redraw(players::show);
        } else if (reply instanceof Reply.Board board) {
            times.show(board);
        } else if (reply instanceof Reply.Finished run) {
            times.finished(run.race());
        } else if (reply instanceof Reply.Overview overview) {
            redraw(() -> host.show(overview));
        } else if (reply instanceof Reply.Welcome && page.equals("invite")) {
            invite.ask("", "", "");
        }
    }

    void enter(String room) {
        host.room = room;
    }

    void ask(Request request) {
        say(attendance.send(request) ? "" : "The host cannot be reached at the moment.");
    }

    void order(Request.Power power, String target) {
        ask(new Request.Order(power, target));
    }

    void say(String sentence) {
        Dom.byId("room-note").setTextContent(sentence);
    }

    /** Keeps the choice on the same button, or else puts it on the tab. */
    void redraw(Runnable draw) {
        String chosen = HTMLDocument.current().getActiveElement().getId();
        draw.run();
        Dom.byId(page + "-tab").focus();
        HTMLElement again = chosen.isEmpty() ? null : Dom.byId(chosen);
        if (again != null) {
            again.focus();
        }
    }

    private void turnTo(String name) {
        mark(name);
        switch (name) {
            case "invite" -> invite.ask("", "", "");
            case "times" -> times.ask();
            case "host" -> order(Request.Power.LOOK, "");
            default -> say("");
        }
    }

    private void mark(String name) {
        page = name;
        for (String each : PAGES) {
            boolean open = each.equals(name);
            Dom.byId(each + "-tab").setAttribute("aria-selected", String.valueOf(open));
            Dom.byId(each + "-tab").setTabIndex(open ? 0 : -1);
            Dom.byId(each + "-page").setHidden(!open);
        }
    }
}
