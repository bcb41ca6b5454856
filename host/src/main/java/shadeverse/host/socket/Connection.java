package shadeverse.host.socket;

import java.nio.ByteBuffer;
import java.time.Duration;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.rooms.Timing;
import shadeverse.host.store.Directory;
import shadeverse.host.store.StoreFailure;
import shadeverse.net.lobby.BadText;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.BadSave;
import shadeverse.net.wire.BadMessage;

/** Jetty's end of a socket. It turns whatever goes wrong into a goodbye. Jetty delivers one message at a time. */
@SuppressWarnings("NullAway.Init") // Jetty opens it before anything else is called.
public final class Connection implements Session.Listener.AutoDemanding {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);

    private final Switchboard switchboard;
    private final Services services;
    private final boolean relayed;
    private final Allowance allowance = new Allowance();
    private Outbox outbox;
    private Conversation conversation;
    private volatile long heardNanos = System.nanoTime();
    private long pingedNanos = System.nanoTime();

    Connection(Switchboard switchboard, Services services, boolean relayed) {
        this.switchboard = switchboard;
        this.services = services;
        this.relayed = relayed;
    }

    @Override
    public void onWebSocketOpen(Session session) {
        outbox = new Outbox(session, services.vitals());
        conversation = new Conversation(services, new Admission(services, switchboard, relayed), outbox, allowance);
        switchboard.opened(this);
    }

    @Override
    public void onWebSocketText(String text) {
        take(text.length(), () -> {
            switchboard.spoke(this);
            // The owner's saves come as fast as they are stored.
            if (!conversation.signedIn()) {
                allowance.spendRequest(text.length());
            }
            conversation.hear(Request.read(text, services.version()));
        });
        if (!conversation.begun()) {
            // It has been refused, but may be slow to hang up.
            switchboard.countStranger(this);
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback read) {
        byte[] message = new byte[payload.remaining()];
        payload.get(message);
        read.succeed();
        take(message.length, () -> conversation.hear(message));
    }

    /** A stranger's pongs do not count, so he must say who he is in time. */
    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        if (conversation.begun()) {
            take(0, () -> {});
        }
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        closed();
        done.succeed();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        LOG.debug("A socket broke", cause);
        closed();
    }

    private void closed() {
        if (switchboard.closed(this)) {
            outbox.closed();
            conversation.end();
        }
    }

    private void take(int size, Runnable message) {
        if (!outbox.open()) {
            return;
        }
        heardNanos = System.nanoTime();
        services.vitals().bytesReceived.add(size);
        try {
            allowance.spendFrame();
            message.run();
        } catch (RuntimeException failure) {
            explain(failure).sendTo(outbox);
        }
    }

    private static Dismissal explain(RuntimeException failure) {
        String sentence = String.valueOf(failure.getMessage());
        if (failure instanceof Dismissal dismissal) {
            return dismissal;
        } else if (failure instanceof BadText bad) {
            return new Dismissal(bad.farewell, sentence);
        } else if (failure instanceof BadMessage) {
            return new Dismissal(Farewell.MALFORMED, sentence);
        } else if (failure instanceof BadSave) {
            return new Dismissal(Farewell.MALFORMED, "The host cannot take your save. " + sentence);
        } else if (failure instanceof Directory.LeaseLost) {
            return Dismissal.moved();
        } else if (failure instanceof StoreFailure) {
            return new Dismissal(Farewell.FAILED, sentence);
        }
        LOG.error("A message could not be dealt with", failure);
        return new Dismissal(Farewell.FAILED, "The host failed; its log says why.");
    }

    /** Pings keep proxies from closing the socket, and a hidden tab still answers them. */
    void watch(Duration silence) {
        conversation.watch();
        if (Timing.passed(silence, heardNanos) && !outbox.open()) {
            outbox.cut();
        } else if (Timing.passed(silence, heardNanos)) {
            outbox.part(Farewell.SILENT, "The host has heard nothing from your browser.");
        } else if (Timing.passed(silence.dividedBy(4), pingedNanos)) {
            pingedNanos = System.nanoTime();
            outbox.ping();
        }
    }

    Outbox outbox() {
        return outbox;
    }
}
