package shadeverse.game.party.page;

import org.teavm.jso.dom.html.HTMLElement;
import shadeverse.game.party.Company;
import shadeverse.net.lobby.Reply.Member;
import shadeverse.net.lobby.Request.Power;
import shadeverse.web.page.Clipboard;
import shadeverse.web.page.Dom;

/** Who is here, what can be done about each, and the player's own recovery code. */
final class PlayersPage {
    private final RoomScreen screen;
    private final Runnable changeLooks;
    private final HTMLElement list = Dom.byId("players-list");
    private final HTMLElement code = Dom.byId("recovery-code");

    PlayersPage(RoomScreen screen, Runnable changeLooks) {
        this.screen = screen;
        this.changeLooks = changeLooks;
        Parts.onClick("recovery-show", () -> {
            code.setTextContent(screen.attendance.passport.token.get());
            screen.say(
                    (Clipboard.copy(code) ? "Copied. " : "") + "Keep it to yourself: whoever types it plays as you.");
        });
    }

    /** It shows only when asked for, since the screen may be watched. */
    void hideCode() {
        Dom.byId("recovery").setHidden(screen.attendance.passport.owner());
        code.setTextContent("Brings your hero to another device or address");
    }

    void show() {
        Company company = screen.attendance.company;
        list.clear();
        for (Member member : company.members()) {
            HTMLElement row = Parts.add(list, "li", member.present() ? "" : "away", "");
            Parts.portray(row, member.looks());
            Dom.append(row, "bdi", member.looks().name());
            boolean me = company.isMe(member.player());
            Dom.append(row, "small", !member.present() ? "Away" : member.owner() ? "Host" : me ? "You" : "");
            if (me) {
                Parts.button(row, "change-looks", "Change", changeLooks);
            } else {
                offerPowers(row, member.player(), company);
            }
        }
        Dom.byId("players-count")
                .setTextContent(Integer.toString(company.members().size()));
    }

    private void offerPowers(HTMLElement row, String player, Company company) {
        Parts.button(row, "mute-" + player, company.muted(player) ? "Unmute" : "Mute", () -> {
            company.toggleMute(player);
            screen.redraw(this::show);
        });
        if (screen.attendance.passport.owner()) {
            Parts.graveButton(row, "kick-" + player, "Kick", () -> screen.order(Power.KICK, player));
            Parts.graveButton(row, "ban-" + player, "Ban", () -> screen.order(Power.BAN, player));
        }
    }
}
