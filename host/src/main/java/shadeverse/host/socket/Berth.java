package shadeverse.host.socket;

import shadeverse.net.lobby.Request;

/** A socket's place in a room, on this host or another. */
interface Berth {
    String room();

    void hear(Request request);

    void hear(byte[] message);

    /** Called once a beat, from another thread. */
    default void watch() {}

    /** The socket has closed. A room sees that for itself at its next tick, and holds the seat. */
    default void end() {}
}
