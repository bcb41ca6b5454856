package shadeverse.game.party;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Reply.Member;
import shadeverse.net.lobby.Spot;

/** Who is in the room. It puts a name to what the host says of them. */
public final class Company {
    public interface Listener {
        void said(Member who, String text);

        void pinged(Member who, Spot at);

        void finished(Member who, String race, int millis);

        /** Someone came or went. The words follow his name. */
        void moved(Member who, String words);
    }

    private final Listener listener;
    private final Set<String> muted = new HashSet<>();
    private List<Member> members = List.of();
    private String me = "";

    public Company(Listener listener) {
        this.listener = listener;
    }

    public List<Member> members() {
        return members;
    }

    public boolean isMe(String player) {
        return player.equals(me);
    }

    public boolean muted(String player) {
        return muted.contains(player);
    }

    /** Stops, or starts again, showing a player's chat and pings. It lasts for the visit. */
    public void toggleMute(String player) {
        if (!muted.remove(player)) {
            muted.add(player);
        }
    }

    void disband() {
        members = List.of();
    }

    void hear(Reply reply) {
        if (reply instanceof Reply.Welcome welcome) {
            me = welcome.player();
        } else if (reply instanceof Reply.Roster roster) {
            callRoll(roster.members());
        }
        for (Member who : members) {
            String player = who.player();
            if (reply instanceof Reply.Said said && said.player().equals(player) && !muted(player)) {
                listener.said(who, said.text());
            } else if (reply instanceof Reply.Pinged ping && ping.player().equals(player) && !muted(player)) {
                listener.pinged(who, ping.at());
            } else if (reply instanceof Reply.Finished run && run.player().equals(player)) {
                listener.finished(who, run.race(), run.millis());
            }
        }
    }

    private void callRoll(List<Member> now) {
        List<Member> before = members;
        members = now;
        if (before.isEmpty()) {
            return;
        }
        for (Member who : now) {
            Member was = find(before, who.player());
            if (was == null) {
                listener.moved(who, "has joined");
            } else if (was.present() != who.present()) {
                listener.moved(who, who.present() ? "is back" : "has lost the connection");
            }
        }
        for (Member who : before) {
            if (find(now, who.player()) == null) {
                listener.moved(who, "has left");
            }
        }
    }

    private static @Nullable Member find(List<Member> among, String player) {
        for (Member member : among) {
            if (member.player().equals(player)) {
                return member;
            }
        }
        return null;
    }
}
