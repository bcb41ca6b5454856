package shadeverse.host.rooms;

import org.jspecify.annotations.Nullable;
import shadeverse.host.store.Players;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.party.Seat;
import shadeverse.net.save.Save;

/** A player with a seat. His room's lock guards him. */
final class Member {
    final String player;
    final Seat seat;

    /** The save that he is playing, whose progress is the seat's. */
    final Save save;

    Looks looks;

    /** Null while he has dropped and his seat is held. */
    @Nullable
    Line line;

    /** When he last came or dropped. */
    long sinceNanos;

    /** His progress's count of changes when it was last copied for saving, and when he was last told that it is saved. */
    int copied = -1;

    int confirmed = -1;

    /** What he was last told is wrong with saving. */
    String trouble = "";

    Member(String player, Looks looks, Seat seat, Save save) {
        this.player = player;
        this.looks = looks;
        this.seat = seat;
        this.save = save;
    }

    void tell(String text) {
        if (line != null) {
            line.send(text);
        }
    }

    Reply.Member listed() {
        return new Reply.Member(player, seat.hero().id, looks, player.equals(Players.OWNER), line != null);
    }
}
