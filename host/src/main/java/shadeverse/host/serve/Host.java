package shadeverse.host.serve;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import shadeverse.host.owner.OwnerSecret;
import shadeverse.host.pages.Site;
import shadeverse.host.rooms.Rooms;
import shadeverse.host.rooms.Vitals;
import shadeverse.host.socket.Origins;
import shadeverse.host.socket.Services;
import shadeverse.host.socket.Switchboard;
import shadeverse.host.store.Database;
import shadeverse.host.store.Store;
import shadeverse.net.party.Party;

/**
 * A running host. It serves the page as soon as it can, and opens its store while the browser is loading that.
 * Sockets wait for the store.
 */
final class Host implements AutoCloseable {
    private final Setup setup;
    private final String version;
    private final OwnerSecret secret;
    private final WebServer server;
    private final CompletableFuture<Inside> inside = new CompletableFuture<>();

    private record Inside(Services services, Switchboard switchboard, Monitor monitor) {}

    /** The data folder must be locked. */
    Host(Site site, Setup setup) {
        this.setup = setup;
        version = site.version();
        secret = new OwnerSecret(setup.data());
        server = WebServer.start(
                site.hosted(),
                setup.lan(),
                setup.port(),
                (request, response, done) -> inside.join().switchboard().createWebSocket(request, response, done),
                Map.of(
                        "/health", context -> inside.join().monitor().health(context),
                        "/metrics", context -> inside.join().monitor().metrics(context)));
    }

    /** Throws a {@link Refusal} if the database cannot be used. */
    synchronized Services open(Supplier<Party> parties) {
        String url = setup.database();
        Store store = Store.in(
                url == null ? Database.inFolder(setup.data(), setup.report()) : Database.shared(url, setup.report()));
        Vitals vitals = new Vitals();
        Rooms rooms = new Rooms(store, parties, setup.timing(), vitals);
        Services services =
                new Services(version, store, secret, rooms, new Frontage(server, setup), setup.timing(), vitals);
        Switchboard switchboard = new Switchboard(
                services,
                new Origins(Stream.of(setup.publicUrl(), setup.peerUrl())
                        .filter(Objects::nonNull)
                        .toList()));
        inside.complete(new Inside(services, switchboard, new Monitor(services, switchboard)));
        return services;
    }

    int port() {
        return server.address().getPort();
    }

    OwnerSecret secret() {
        return secret;
    }

    /** Says goodbye, saves and stops. It may be called again. */
    @Override
    public synchronized void close() {
        inside.cancel(false);
        if (inside.isCancelled()) {
            server.close();
            return;
        }
        Inside running = inside.join();
        running.services().rooms().close();
        running.switchboard().close();
        server.close();
        running.services().store().close();
    }
}
