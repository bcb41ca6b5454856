package shadeverse.host.serve;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import shadeverse.host.Refusal;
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

/** A running host: its web server, its store and its rooms. */
final class Host implements AutoCloseable {
    private final WebServer server;

    /** A request that comes while the host is starting waits for this. */
    private final CompletableFuture<Inside> inside = new CompletableFuture<>();

    private record Inside(Services services, Switchboard switchboard, Monitor monitor) {}

    /** The data folder must be locked. Throws a {@link Refusal} if the port or the database cannot be used. */
    Host(Site site, Setup setup, Supplier<Party> parties) {
        OwnerSecret secret = new OwnerSecret(setup.data());
        // Each takes most of a second, so they start side by side.
        CompletableFuture<Store> opening = CompletableFuture.supplyAsync(() -> store(setup));
        try {
            server = listen(site, setup);
        } catch (Refusal portInUse) {
            opening.thenAccept(Store::close).exceptionally(alsoFailed -> null).join();
            throw portInUse;
        }
        Store store;
        try {
            store = opening.join();
        } catch (CompletionException failure) {
            inside.cancel(false);
            server.close();
            throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
        }
        Vitals vitals = new Vitals();
        Rooms rooms = new Rooms(store, parties, setup.timing(), vitals);
        Services services =
                new Services(site.version(), store, secret, rooms, new Frontage(server, setup), setup.timing(), vitals);
        Switchboard switchboard = new Switchboard(
                services,
                new Origins(Stream.of(setup.publicUrl(), setup.peerUrl())
                        .filter(Objects::nonNull)
                        .toList()));
        inside.complete(new Inside(services, switchboard, new Monitor(services, switchboard)));
    }

    private static Store store(Setup setup) {
        String url = setup.database();
        return Store.in(
                url == null ? Database.inFolder(setup.data(), setup.report()) : Database.shared(url, setup.report()));
    }

    private WebServer listen(Site site, Setup setup) {
        return WebServer.start(
                site.hosted(),
                setup.lan(),
                setup.port(),
                (request, response, done) -> inside.join().switchboard().createWebSocket(request, response, done),
                Map.of(
                        "/health", context -> inside.join().monitor().health(context),
                        "/metrics", context -> inside.join().monitor().metrics(context)));
    }

    int port() {
        return server.address().getPort();
    }

    Services services() {
        return inside.join().services();
    }

    OwnerSecret secret() {
        return services().secret();
    }

    /** Says goodbye, saves and stops. It may be called again. */
    @Override
    public synchronized void close() {
        services().rooms().close();
        inside.join().switchboard().close();
        server.close();
        services().store().close();
    }
}
