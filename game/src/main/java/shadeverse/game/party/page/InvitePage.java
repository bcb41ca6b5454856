package shadeverse.game.party.page;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.net.lobby.Reach;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.web.page.Clipboard;
import shadeverse.web.page.Dom;

/** The link and its QR code, and the owner's one click that lets the local network in. */
final class InvitePage {
    private final RoomScreen screen;
    private final HTMLElement page = Dom.byId("invite-page");
    private final HTMLElement link = Dom.byId("invite-link");
    private final HTMLElement words = Dom.byId("invite-words");
    private final HTMLElement qr = Dom.byId("invite-qr");
    private String room = "";
    private String player = "";

    InvitePage(RoomScreen screen) {
        this.screen = screen;
        Parts.onClick("invite-open", () -> screen.ask(new Request.Invite(room, player, true)));
        Parts.onClick(
                "invite-copy", () -> screen.say(Clipboard.copy(link) ? "Copied." : "Copy the selected link by hand."));
    }

    void ask(String forRoom, String forPlayer, String heading) {
        room = forRoom;
        player = forPlayer;
        Dom.byId("invite-heading").setTextContent(heading.isEmpty() ? "Call in your friends" : heading);
        // Until the answer comes, nobody must be sent the last link for this one.
        page.setAttribute("data-reach", "unknown");
        link.clear();
        words.clear();
        screen.ask(new Request.Invite(room, player, false));
    }

    void show(Reply.Invitation invitation) {
        boolean shut = invitation.reach() == Reach.PRIVATE;
        boolean owner = screen.attendance.passport.owner();
        page.setAttribute("data-reach", shut ? "private" : "open");
        Dom.byId("invite-open").setHidden(!shut || !owner);
        link.setTextContent(invitation.link());
        String who = invitation.reach() == Reach.LAN ? "Anyone on the host’s network" : "Anyone";
        if (shut) {
            words.setTextContent("This host is private, so the link works only on its own computer.");
        } else if (player.isEmpty()) {
            words.setTextContent(who + " can scan the code or open the link. There is nothing to install.");
        } else {
            words.setTextContent("It works once, within a day. Whoever opens it becomes that player.");
        }
        qr.setAttribute("viewBox", "0 0 " + invitation.side() + " " + invitation.side());
        qr.querySelector("path").setAttribute("d", outline(invitation));
    }

    private static String outline(Reply.Invitation invitation) {
        StringBuilder path = new StringBuilder();
        int side = Math.max(1, invitation.side());
        for (int i = 0; i < invitation.modules().length(); i++) {
            if (invitation.modules().charAt(i) == '1') {
                path.append('M').append(i % side).append(' ').append(i / side).append("h1v1h-1z");
            }
        }
        return path.toString();
    }
}
