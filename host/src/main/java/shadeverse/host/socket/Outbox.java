package shadeverse.host.socket;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import shadeverse.host.rooms.Line;
import shadeverse.host.rooms.Vitals;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.json.Json;

/** Sends without waiting. No snapshot may be skipped, so a client that lets its queue fill is cut off, and rejoins. */
final class Outbox implements Line {
    static final int MOST_FRAMES = 512;
    static final int MOST_BYTES = 2 * SaveFile.MOST_CHARS;

    private final Session session;
    private final Vitals vitals;
    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicBoolean open = new AtomicBoolean(true);

    Outbox(Session session, Vitals vitals) {
        this.session = session;
        this.vitals = vitals;
        session.setMaxOutgoingFrames(MOST_FRAMES);
    }

    @Override
    public void send(String text) {
        queue(text.length(), sent -> session.sendText(text, sent));
    }

    @Override
    public void send(byte[] bytes) {
        queue(bytes.length, sent -> session.sendBinary(ByteBuffer.wrap(bytes), sent));
    }

    void ping() {
        queue(0, sent -> session.sendPing(ByteBuffer.allocate(0), sent));
    }

    private void queue(int size, Consumer<Callback> sending) {
        if (!open.get()) {
            return;
        }
        if (waitingBytes.addAndGet(size) > MOST_BYTES) {
            cut();
            return;
        }
        vitals.bytesSent.add(size);
        sending.accept(Callback.from(() -> waitingBytes.addAndGet(-size), failure -> cut()));
    }

    @Override
    public void part(Farewell farewell, String sentence) {
        if (open.getAndSet(false)) {
            vitals.goodbyes(farewell).increment();
            session.sendText(new Reply.Goodbye(farewell, sentence).write(), Callback.NOOP);
            session.close(StatusCode.NORMAL, Json.label(farewell), Callback.NOOP);
        }
    }

    @Override
    public boolean open() {
        return open.get();
    }

    /** Drops the connection, and whatever is waiting to be sent. */
    void cut() {
        open.set(false);
        session.disconnect();
    }

    void closed() {
        open.set(false);
    }
}
