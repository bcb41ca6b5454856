package shadeverse.game.party;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import shadeverse.net.lobby.BadText;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.wire.BadMessage;
import shadeverse.web.socket.Socket;

/** One socket after another. Each signs the owner in before it is put to any other use. */
final class Line implements Socket.Listener {
    interface Caller {
        /** It can take a hello. */
        void ready();

        /** A socket that breaks, or makes no sense, ends with a goodbye like any other. */
        void hear(Reply reply);

        void hear(byte[] bytes);
    }

    final String version;

    /** Whether the socket has opened, and has been answered if it signed in. */
    boolean ready;

    boolean signedIn;

    /** Seconds since the host was last heard, and until the next socket may be opened. */
    float silence;

    float untilDial;

    private final Function<Socket.Listener, Socket> dialer;
    private final Passport passport;
    private final Caller caller;
    private @Nullable Socket socket;

    Line(String version, Function<Socket.Listener, Socket> dialer, Passport passport, Caller caller) {
        this.version = version;
        this.dialer = dialer;
        this.passport = passport;
        this.caller = caller;
    }

    boolean up() {
        return socket != null;
    }

    /** Opens a socket if there is none and it is time to. */
    void keepUp(float seconds) {
        silence += seconds;
        untilDial -= seconds;
        if (socket == null && untilDial <= 0) {
            silence = 0;
            socket = dialer.apply(this);
        }
    }

    void send(Request request) {
        if (socket != null) {
            socket.send(request.write());
        }
    }

    /** For this socket only, since a guest that still shows after a drop must not write to the next. */
    Consumer<byte[]> commands() {
        Socket mine = socket;
        return bytes -> {
            if (mine != null) {
                mine.send(bytes);
            }
        };
    }

    void hangUp() {
        if (socket != null) {
            socket.close();
        }
        socket = null;
        ready = false;
        signedIn = false;
        untilDial = 0;
    }

    @Override
    public void opened() {
        if (passport.owner()) {
            send(new Request.SignIn(version, (passport.ticket.isSet() ? passport.ticket : passport.key).get()));
        } else {
            ready = true;
            caller.ready();
        }
    }

    @Override
    public void hear(String text) {
        silence = 0;
        Reply reply = read(text);
        if (reply instanceof Reply.SignedIn answer) {
            passport.key.set(answer.key());
            passport.ticket.set("");
            signedIn = true;
            ready = true;
            caller.ready();
        }
        caller.hear(reply);
    }

    @Override
    public void hear(byte[] bytes) {
        silence = 0;
        try {
            caller.hear(bytes);
        } catch (BadMessage bad) {
            caller.hear(senseless(bad));
        }
    }

    @Override
    public void closed() {
        caller.hear(new Reply.Goodbye(Farewell.SILENT, "The host cannot be reached."));
    }

    private static Reply read(String text) {
        try {
            return Reply.read(text);
        } catch (BadText bad) {
            return senseless(bad);
        }
    }

    private static Reply senseless(RuntimeException bad) {
        return new Reply.Goodbye(Farewell.MALFORMED, "The host makes no sense. " + bad.getMessage());
    }
}
