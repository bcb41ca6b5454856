package shadeverse.host.socket;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.WebSocketCreator;
import org.jspecify.annotations.Nullable;
import shadeverse.host.rooms.Dismissal;
import shadeverse.host.rooms.Line;
import shadeverse.host.rooms.Timing;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.save.SaveFile;

/** Accepts sockets, and keeps count of them. */
public final class Switchboard implements WebSocketCreator, AutoCloseable {
    public static final int LONGEST_TEXT = SaveFile.MOST_CHARS + 4 * Lobby.LONGEST_REQUEST;
    public static final int LONGEST_BINARY = 4096;

    /** Sockets that have not said who they are. One more drops the oldest, so that idlers cannot keep anyone out. */
    static final int MOST_STRANGERS = 64;

    private final Services services;
    private final Origins origins;
    private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
    private final Set<Connection> strangers = new LinkedHashSet<>();

    /** Each guest's socket, and his id if he came with one. */
    private final Map<Line, String> guests = new HashMap<>();

    /** Each new player is a row and a save, so one invite must not be able to fill the disk. */
    private final Bucket newcomers = Allowance.bucket(500, 60, Duration.ofHours(1));

    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> rounds;

    public Switchboard(Services services, Origins origins) {
        this.services = services;
        this.origins = origins;
        Timing timing = services.timing();
        long beat = timing.beat().toMillis();
        rounds = watch.scheduleWithFixedDelay(
                () -> connections.forEach(connection -> connection.watch(timing.silence())),
                beat,
                beat,
                TimeUnit.MILLISECONDS);
    }

    @Override
    public @Nullable Object createWebSocket(
            ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
        if (!origins.allow(
                request.getHeaders().get(HttpHeader.HOST), request.getHeaders().get(HttpHeader.ORIGIN))) {
            Response.writeError(
                    request,
                    response,
                    done,
                    HttpStatus.FORBIDDEN_403,
                    "This is not one of the host's addresses; its owner can name it with --public-url.");
            return null;
        }
        // Snapshots are packed already, and deflating them would cost more time than it saved bytes.
        response.setExtensions(List.of());
        return new Connection(this, services, request.getHeaders().contains(Relay.HEADER));
    }

    public int count() {
        return connections.size();
    }

    void opened(Connection connection) {
        connections.add(connection);
        countStranger(connection);
    }

    void countStranger(Connection connection) {
        Connection oldest = null;
        synchronized (this) {
            if (connections.contains(connection) && strangers.add(connection) && strangers.size() > MOST_STRANGERS) {
                oldest = strangers.iterator().next();
                strangers.remove(oldest);
            }
        }
        if (oldest != null) {
            oldest.outbox().cut();
        }
    }

    /** While its first message is being answered, it is not dropped to make room. */
    synchronized void spoke(Connection connection) {
        strangers.remove(connection);
    }

    /** Whether it had been open. */
    synchronized boolean closed(Connection connection) {
        strangers.remove(connection);
        guests.keySet().removeIf(line -> line.equals(connection.outbox()));
        return connections.remove(connection);
    }

    /** A guest who is replacing a socket of his own takes no more room. */
    synchronized void countGuest(Line line, String player, int most) {
        guests.keySet().removeIf(other -> !other.open());
        if (guests.size() >= most && (player.isEmpty() || !guests.containsValue(player))) {
            throw new Dismissal(Farewell.FULL, "The host has as many guests as its owner allows.");
        }
        guests.put(line, player);
    }

    synchronized void nameGuest(Line line, String player) {
        guests.replace(line, player);
    }

    void countNewcomer() {
        if (!newcomers.tryConsume(1)) {
            throw new Dismissal(Farewell.FULL, "The host has had too many new players; try again in a minute.");
        }
    }

    @Override
    public void close() {
        rounds.cancel(false);
        watch.shutdown();
        connections.forEach(connection -> Dismissal.stopping().sendTo(connection.outbox()));
    }
}
