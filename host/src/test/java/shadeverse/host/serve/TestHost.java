package shadeverse.host.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import shadeverse.host.WebAddress;
import shadeverse.host.pages.Site;
import shadeverse.host.rooms.LiveRoom;
import shadeverse.host.rooms.Parties;
import shadeverse.host.rooms.Timing;
import shadeverse.host.socket.Services;
import shadeverse.host.store.DataFolder;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.party.Party;
import shadeverse.net.save.Save;
import shadeverse.net.save.SaveFile;

/** A real host on a free loopback port, which is quick to save and to lose patience. Its local network is loopback too. */
final class TestHost implements AutoCloseable {
    static final Parties PARTIES = new Parties();
    static final Site SITE = new Site(Map.of(Site.ENTRY, "<html lang=\"en\">".getBytes(UTF_8)));
    static final Timing QUICK = new Timing(
            Duration.ofMillis(50),
            Duration.ofSeconds(2),
            Duration.ofMinutes(1),
            Duration.ofMillis(500),
            Duration.ofSeconds(20));

    static final InetAddress LAN = new InetSocketAddress("127.0.0.2", 0).getAddress();

    final Host host;
    final Services services;
    final WebAddress address;

    /** In the order of their rooms' opening. Touch one only through {@link #inRoom}. */
    final List<Party> parties = new CopyOnWriteArrayList<>();

    final List<String> reports = new CopyOnWriteArrayList<>();

    private final List<Client> clients = new ArrayList<>();

    TestHost(Path data) {
        this(data, null, null, QUICK);
    }

    TestHost(Path data, String database, WebAddress publicUrl, Timing timing) {
        host = new Host(
                SITE,
                new Setup(
                        new DataFolder(data),
                        database,
                        0,
                        false,
                        publicUrl,
                        null,
                        () -> List.of(new LanInvitation.Address("wlan0", LAN)),
                        timing,
                        reports::add),
                () -> {
                    Party party = PARTIES.get();
                    parties.add(party);
                    return party;
                });
        services = host.services();
        address = WebAddress.of("127.0.0.1", host.port());
    }

    Client connect() {
        Client client = new Client(address);
        clients.add(client);
        return client;
    }

    Client owner() {
        Client owner =
                connect().send(new Request.SignIn(SITE.version(), host.secret().key()));
        owner.next(Reply.SignedIn.class);
        return owner;
    }

    /** To the owner's own room. */
    String invite() {
        return invite(services.store().directory().home());
    }

    String invite(String room) {
        return services.store().directory().inviteTo(room).orElseThrow();
    }

    Client join(String invite, String token) {
        return connect().send(hello(invite, token, null));
    }

    static Request.Hello hello(String invite, String token, Save save) {
        return new Request.Hello(
                SITE.version(),
                invite,
                token,
                false,
                new Looks("Sam", 0, 3),
                null,
                0,
                save == null ? "" : SaveFile.write(save));
    }

    /** Between two of the room's ticks. */
    void inRoom(String room, Runnable change) {
        LiveRoom live = services.rooms().open(room, "", 1).orElseThrow();
        synchronized (live) {
            change.run();
        }
    }

    /** As the rules would, for everyone in the owner's room. */
    void award(String name, double value) {
        inRoom(
                "home",
                () -> parties.get(parties.size() - 1)
                        .seats()
                        .forEach(seat -> seat.progress().set(name, value)));
    }

    HttpResponse<String> get(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address.uri().resolve(path)).header("Accept", "*/*");
        return Client.HTTP
                .sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Override
    public void close() {
        host.close();
        clients.forEach(Client::close);
    }
}
