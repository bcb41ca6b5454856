package shadeverse.host.rooms;

import shadeverse.net.lobby.Farewell;

/** Ends a client's connection, with a sentence that it is shown. */
public final class Dismissal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final Farewell farewell;

    public Dismissal(Farewell farewell, String sentence) {
        super(sentence);
        this.farewell = farewell;
    }

    public static Dismissal moved() {
        return new Dismissal(Farewell.MOVED, "The room is moving to another host.");
    }

    public static Dismissal banned() {
        return new Dismissal(Farewell.BANNED, "The host's owner has banned you.");
    }

    public static Dismissal stopping() {
        return new Dismissal(Farewell.STOPPING, "The host has stopped.");
    }

    public void sendTo(Line line) {
        line.part(farewell, String.valueOf(getMessage()));
    }
}
