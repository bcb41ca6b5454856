package shadeverse.tools.together;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.host.Refusal;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;

/** A client's socket, which counts what it is sent. */
final class Caller implements WebSocket.Listener, AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    /** A server's frame has this header, and two bytes more from this length on. */
    private static final int HEADER_BYTES = 2;

    private static final int LONG_FRAME = 126;

    /** Frames' headers included. */
    final LongAdder bytes = new LongAdder();

    private final Consumer<byte[]> snapshots;
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final WebSocket socket;

    Caller(HttpClient http, int port, Consumer<byte[]> snapshots) {
        this.snapshots = snapshots;
        socket = http.newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/socket"), this)
                .join();
    }

    <T extends Reply> T ask(Request request, Class<T> answer) throws InterruptedException {
        socket.sendText(request.write(), true).join();
        while (true) {
            Reply reply = replies.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (answer.isInstance(reply)) {
                return answer.cast(reply);
            }
            if (reply == null || reply instanceof Reply.Goodbye || reply instanceof Reply.Refused) {
                throw new Refusal("The host gave a bot no " + answer.getSimpleName() + ", but " + reply + ".");
            }
        }
    }

    void send(byte[] message) {
        if (socket.isInputClosed()) {
            throw new Refusal("The host dropped a bot, so nothing was measured: "
                    + replies.stream().filter(Reply.Goodbye.class::isInstance).toList());
        }
        socket.sendBinary(ByteBuffer.wrap(message), true).join();
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            count(text.length());
            replies.add(Reply.read(text.toString()));
            text.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        while (part.hasRemaining()) {
            binary.write(part.get());
        }
        if (last) {
            count(binary.size());
            snapshots.accept(binary.toByteArray());
            binary.reset();
        }
        from.request(1);
        return null;
    }

    private void count(int length) {
        bytes.add(length + (length < LONG_FRAME ? HEADER_BYTES : 2 * HEADER_BYTES));
    }

    /** Gives up the seat. */
    @Override
    public void close() {
        socket.sendText(new Request.Leave().write(), true)
                .exceptionally(gone -> socket)
                .join();
        socket.abort();
    }
}
