package shadeverse.host.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.host.serve.TestHost.hello;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Timing;
import shadeverse.host.socket.Switchboard;
import shadeverse.host.store.Saves;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.save.SaveFile;

/** What a host does about clients that it should not trust. */
class GuardsTest {
    private static TestHost host;

    @BeforeAll
    static void start(@TempDir Path data) {
        host = new TestHost(data, null, WebAddress.parse("https://play.example/game"), TestHost.QUICK);
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    /** These are only headers: every request goes to the test's own port. */
    @ParameterizedTest
    @CsvSource({
        "localhost:7410,    http://localhost:7410,    101",
        "192.168.1.5:7410,  http://192.168.1.5:7410,  101",
        "play.example,      https://play.example,     101",
        "127.0.0.1:7410,    https://play.example,     101",
        "localhost:7410,    http://localhost:8000,    403",
        "localhost:7410,    https://evil.example,     403",
        "localhost:7410,    null,                     403",
        "evil.example:7410, http://evil.example:7410, 403",
        "127.0.0.1.evil.example, http://127.0.0.1.evil.example, 403"
    })
    void onlyTheHostsOwnPagesMayOpenASocket(String hostHeader, String origin, int status) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), host.host.port())) {
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    "GET /socket HTTP/1.1",
                                    "Host: " + hostHeader,
                                    "Origin: " + origin,
                                    "Connection: Upgrade",
                                    "Upgrade: websocket",
                                    "Sec-WebSocket-Version: 13",
                                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                                    "",
                                    "")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 " + status);
        }
    }

    @Test
    void invitesNameThePublicAddress() {
        assertThat(host.owner()
                        .send(new Request.Invite("", "", false))
                        .next(Reply.Invitation.class)
                        .link())
                .isEqualTo("https://play.example/game/#join=" + host.invite());
    }

    @Test
    void eachKindOfBadClientIsDroppedWithItsReason() {
        assertThat(host.connect().send(new Request.SignIn("older", "")).farewell())
                .isEqualTo(Farewell.OUTDATED);
        assertThat(host.connect()
                        .send(new Request.SignIn(TestHost.SITE.version(), ""))
                        .farewell())
                .isEqualTo(Farewell.SIGNED_OUT);
        assertThat(host.join("guess", "").farewell()).isEqualTo(Farewell.UNINVITED);
        assertThat(host.join(host.invite(), "guess").farewell()).isEqualTo(Farewell.UNKNOWN);
        assertThat(List.of(
                        host.connect().send("{"),
                        host.connect().send(new byte[] {1}),
                        host.connect().send(new Request.Times("race-park")),
                        host.connect().send(hello(host.invite(), "", null).write() + "junk"),
                        host.connect()
                                .send(hello(
                                        host.invite(),
                                        "",
                                        Saves.of(
                                                1,
                                                IntStream.range(0, 5000)
                                                        .boxed()
                                                        .collect(Collectors.toMap(i -> "n" + i, i -> 1))))),
                        host.join(host.invite(), "").send(hello(host.invite(), "", null)),
                        host.join(host.invite(), "").send(new byte[] {-1, -1, -1})))
                .allMatch(client -> client.farewell() == Farewell.MALFORMED);
        assertThat(host.connect().send(new byte[Switchboard.LONGEST_BINARY + 1]).closed)
                .succeedsWithin(Client.PATIENCE)
                .isEqualTo(1009);
    }

    @Test
    void aFloodIsDropped() {
        Client flooder = host.join(host.invite(), "");
        IntStream.range(0, 300).forEach(i -> flooder.send(new Request.Say("again")));
        assertThat(flooder.farewell()).isEqualTo(Farewell.FLOODING);
    }

    @Test
    void idlersCannotKeepAnyoneOut() {
        List<Client> idlers = Stream.generate(host::connect).limit(80).toList();
        host.join(host.invite(), "").next(Reply.Welcome.class);
        Client.await(
                () -> idlers.stream().filter(idler -> idler.closed.isDone()).count() >= 16);
        idlers.forEach(Client::close);
    }

    @Test
    void aClientThatStopsReadingIsCutOffAndNobodyElseWaits() {
        Client friend = host.join(host.invite(), "");
        friend.next(Reply.Welcome.class);
        Client stalled = host.owner()
                .send(hello("", "", null))
                .send(new Request.Mirror("a", SaveFile.write(Saves.bulky(1, 700_000))));
        stalled.next(Reply.Saved.class, saved -> saved.id().equals("a"));
        stalled.reading = false;
        IntStream.range(0, 60).forEach(i -> stalled.send(new Request.Fetch("a")));
        friend.next(
                Reply.Roster.class,
                roster -> roster.members().stream().anyMatch(member -> member.owner() && !member.present()));
        int heard = friend.snapshots.size();
        Client.await(() -> friend.snapshots.size() > heard + 3);
    }

    @Test
    void pingsKeepAQuietPlayerWhileTheSilentLoseTheirSeats(@TempDir Path data) {
        // Making the realm could outlast this host's patience.
        TestHost.PARTIES.realm();
        Duration brief = Duration.ofMillis(50);
        try (TestHost impatient = new TestHost(
                data, null, null, new Timing(brief, brief, brief, TestHost.QUICK.empty(), Duration.ofSeconds(2)))) {
            Client quiet = impatient.join(impatient.invite(), "");
            quiet.roster(1);
            Client stranger = impatient.connect();
            Client gone = impatient.join(impatient.invite(), "");
            gone.reading = false;
            quiet.roster(2);
            quiet.next(Reply.Roster.class, roster -> roster.members().size() == 1);
            assertThat(stranger.farewell()).isEqualTo(Farewell.SILENT);
            quiet.send(new Request.Say("still here")).next(Reply.Said.class);
        }
    }
}
