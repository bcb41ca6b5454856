package shadeverse.host.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Timing;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/** A page's end of a real socket. What the host says waits in a queue until a test asks for it. */
final class Client implements WebSocket.Listener, AutoCloseable {
    static final HttpClient HTTP = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    static final Duration PATIENCE = Duration.ofSeconds(20);

    final Queue<byte[]> snapshots = new ConcurrentLinkedQueue<>();
    final CompletableFuture<Integer> closed = new CompletableFuture<>();

    /** Once false, it reads no more, and so answers no pings. */
    volatile boolean reading = true;

    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final WebSocket socket;

    Client(WebAddress host) {
        socket = HTTP.newWebSocketBuilder().buildAsync(host.socket(), this).join();
    }

    Client send(Request request) {
        return send(request.write());
    }

    /** A send that fails is not the point of any test: what the host said first is. */
    Client send(String message) {
        socket.sendText(message, true).exceptionally(failure -> socket).join();
        return this;
    }

    Client send(byte[] message) {
        socket.sendBinary(ByteBuffer.wrap(message), true)
                .exceptionally(failure -> socket)
                .join();
        return this;
    }

    <T extends Reply> T next(Class<T> kind) {
        return next(kind, reply -> true);
    }

    /** Skips any others, but fails at a goodbye. */
    <T extends Reply> T next(Class<T> kind, Predicate<T> wanted) {
        while (true) {
            Reply reply = next();
            if (kind.isInstance(reply) && wanted.test(kind.cast(reply))) {
                return kind.cast(reply);
            }
            assertThat(reply).as("waiting for a " + kind.getSimpleName()).isNotInstanceOf(Reply.Goodbye.class);
        }
    }

    Reply next() {
        try {
            return Objects.requireNonNull(
                    replies.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), "the host said nothing");
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    Farewell farewell() {
        return next(Reply.Goodbye.class).farewell();
    }

    Reply.Roster roster(int present) {
        return next(
                Reply.Roster.class,
                roster ->
                        roster.members().stream().filter(Reply.Member::present).count() == present);
    }

    static void await(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(Timing.passed(PATIENCE, start)).as("it never happened").isFalse();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(8));
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            replies.add(Reply.read(text.toString()));
            text.setLength(0);
        }
        return readOn(from);
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        while (part.hasRemaining()) {
            bytes.write(part.get());
        }
        if (last) {
            snapshots.add(bytes.toByteArray());
            bytes.reset();
        }
        return readOn(from);
    }

    private CompletionStage<?> readOn(WebSocket from) {
        if (reading) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        closed.complete(status);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.complete(-1);
    }

    /** As a lost network does, with no word to the host. */
    @Override
    public void close() {
        socket.abort();
    }
}
