package shadeverse.host.socket;

import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.rooms.Line;
import shadeverse.host.rooms.Timing;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/**
 * A seat on another host, reached through a socket of this one's. The page keeps the address that it came by, so its
 * storage stays its own and a load balancer need know nothing of rooms.
 */
final class Relay implements Berth, WebSocket.Listener {
    /** Marks a relayed socket, which is never relayed again. */
    static final String HEADER = "Shade-Verse-Relay";

    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(PATIENCE)
            .build();

    private final String room;
    private final Line line;
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final WebSocket upstream;
    private volatile long heardNanos = System.nanoTime();
    private final Duration lease;

    Relay(String room, WebAddress host, Line line, Duration lease) {
        this.room = room;
        this.line = line;
        this.lease = lease;
        upstream = await(CLIENT.newWebSocketBuilder()
                .header(HEADER, "1")
                .connectTimeout(PATIENCE)
                .buildAsync(host.socket(), this));
    }

    @Override
    public String room() {
        return room;
    }

    @Override
    public void hear(Request request) {
        await(upstream.sendText(request.write(), true));
    }

    /** A machine that loses its power closes no socket, so it is known by its snapshots' stopping. */
    @Override
    public void watch() {
        if (Timing.passed(lease, heardNanos)) {
            Dismissal.moved().sendTo(line);
        }
    }

    @Override
    public void hear(byte[] message) {
        await(upstream.sendBinary(ByteBuffer.wrap(message), true));
    }

    @Override
    public void end() {
        upstream.abort();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            passOn(text.toString());
            text.setLength(0);
            text.trimToSize();
        }
        return next(socket);
    }

    private void passOn(String message) {
        if (Reply.read(message) instanceof Reply.Goodbye goodbye) {
            asSeenFromHere(goodbye).sendTo(line);
        } else {
            line.send(message);
        }
    }

    /** This host is not stopping, and reloading its page would not give the other's version. */
    private static Dismissal asSeenFromHere(Reply.Goodbye goodbye) {
        return switch (goodbye.farewell()) {
            case STOPPING -> Dismissal.moved();
            case OUTDATED -> new Dismissal(Farewell.MOVED, "The room is on a host that runs another version.");
            default -> new Dismissal(goodbye.farewell(), goodbye.sentence());
        };
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
        byte[] read = new byte[part.remaining()];
        part.get(read);
        bytes.writeBytes(read);
        if (last) {
            line.send(bytes.toByteArray());
            bytes.reset();
        }
        return next(socket);
    }

    private @Nullable CompletionStage<?> next(WebSocket socket) {
        heardNanos = System.nanoTime();
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        Dismissal.moved().sendTo(line);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        Dismissal.moved().sendTo(line);
    }

    /** Waiting holds back only this client's own socket, which is what bounds the queue. */
    private static WebSocket await(CompletableFuture<WebSocket> step) {
        try {
            return step.orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS).join();
        } catch (CompletionException unreachable) {
            throw Dismissal.moved();
        }
    }
}
