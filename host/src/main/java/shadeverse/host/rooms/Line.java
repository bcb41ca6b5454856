package shadeverse.host.rooms;

import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;

/** The way to one client. No method waits or calls back, so a room may use them in the middle of a tick. */
public interface Line {
    void send(String text);

    void send(byte[] bytes);

    /** Says goodbye and closes. */
    void part(Farewell farewell, String sentence);

    boolean open();

    default void send(Reply reply) {
        send(reply.write());
    }
}
