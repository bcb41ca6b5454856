package shadeverse.game.saves;

import java.util.List;
import java.util.function.Consumer;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/** The saves, as a host sees them. */
public interface Luggage {
    /** The text of the save being played. */
    String pack();

    /** Whether its fog or a replay has changed since it was packed. The host makes all the rest itself. */
    boolean hasNews();

    /** Merges a host's copy into the save being played. */
    void unpack(String text);

    /** The owner has signed in, so his saves and these copies are to be kept alike, through the sender. */
    void mirror(List<Reply.Copy> copies, Consumer<Request> sender);

    /** Sends what has changed since. */
    void catchUp();

    /** Takes a fetched copy, or the answer to a mirrored one. */
    void hear(Reply reply);

    /** The socket has gone. */
    void stopMirroring();
}
