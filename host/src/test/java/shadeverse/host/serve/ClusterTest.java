package shadeverse.host.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.host.serve.TestHost.hello;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.Jvm;
import shadeverse.host.WebAddress;
import shadeverse.host.rooms.Timing;
import shadeverse.host.store.Postgres;
import shadeverse.host.store.Saves;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Request.Power;
import shadeverse.net.save.SaveFile;
import shadeverse.net.script.Visitor.Habit;
import shadeverse.sim.hero.HeroState;

/** Two hosts on one real PostgreSQL. */
class ClusterTest {
    private final String database = Postgres.fresh();

    @TempDir
    private Path firstData;

    @TempDir
    private Path secondData;

    /** A host in a process of its own, which can be killed. It gives the first player 77 points, and prints its port. */
    static final class Doomed {
        private Doomed() {}

        public static void main(String[] arguments) throws IOException {
            TestHost host = new TestHost(Path.of(arguments[0]), arguments[1], null, TestHost.QUICK);
            System.out.println(host.host.port());
            Client.await(() -> host.services.rooms().players() > 0);
            host.award("score", 77);
            // The pipe closes if the test dies first.
            System.exit(System.in.read());
        }
    }

    @Test
    void anInviteWorksAtEitherHostAndSoDoTheOwnersPowers() {
        try (TestHost first = host(firstData);
                TestHost second = host(secondData)) {
            Client near = first.join(first.invite(), "");
            String nearId = near.next(Reply.Welcome.class).player();
            Client far = second.owner().send(hello("", "", Saves.bulky(1, 200_000)));
            Reply.Member owner = far.roster(2).members().get(1);
            assertThat(owner.owner()).isTrue();
            assertThat(second.services.rooms().count()).isZero();

            Bot watcher = new Bot(near, Habit.STAND);
            HeroState seen = watcher.guest.room().current(owner.heroId());
            Bot.playUntil(
                    () -> seen.present()
                            && seen.position.dst(watcher.guest.player().position()) > 12,
                    watcher,
                    new Bot(far, Habit.SWING));
            far.send(new Request.Say("hi")).send(new Request.Order(Power.LOOK, ""));
            assertThat(near.next(Reply.Said.class).text()).isEqualTo("hi");
            far.send(new Request.Order(Power.KICK, nearId));
            assertThat(near.farewell()).isEqualTo(Farewell.KICKED);

            // A host that is stopped hands its rooms over at once.
            first.host.close();
            assertThat(far.farewell()).isEqualTo(Farewell.MOVED);
            second.owner().send(hello("", "", null)).roster(1);
        }
    }

    @Test
    void whenAHostIsKilledAnotherReopensItsRoomFromTheLastSave() throws Exception {
        Process doomed = Jvm.of(firstData, List.of(), Doomed.class, firstData.toString(), database)
                .start();
        try (TestHost survivor = host(secondData);
                Client direct = new Client(WebAddress.of(
                        "127.0.0.1", Integer.parseInt(doomed.inputReader(UTF_8).readLine())))) {
            Reply.Welcome welcome =
                    direct.send(hello(survivor.invite(), "", null)).next(Reply.Welcome.class);
            Client.await(() -> survivor.services
                            .store()
                            .achievements()
                            .latest(welcome.player())
                            .orElseThrow()
                            .progress()
                            .number("score")
                    == 77);
            Client relayed = survivor.join(survivor.invite(), "");
            relayed.roster(2);
            doomed.destroyForcibly();
            assertThat(relayed.farewell()).isEqualTo(Farewell.MOVED);

            Reply.Welcome again = rejoin(survivor, welcome.token());
            assertThat(again.player()).isEqualTo(welcome.player());
            assertThat(SaveFile.read(again.save()).progress().number("score")).isEqualTo(77);
            assertThat(survivor.services.rooms().count()).isOne();
        } finally {
            doomed.destroyForcibly().waitFor();
        }
    }

    @Test
    void aHostThatStallsPastItsLeaseWritesNothingMoreAndSendsItsPlayersOn() {
        Timing stalling = new Timing(
                Duration.ofHours(1),
                Duration.ofSeconds(1),
                Duration.ofHours(1),
                Duration.ofHours(1),
                Duration.ofHours(1));
        try (TestHost stalled = new TestHost(firstData, database, null, stalling);
                TestHost other = host(secondData)) {
            Client player = stalled.join(stalled.invite(), "");
            String id = player.next(Reply.Welcome.class).player();
            stalled.award("score", 77);
            Client.await(() -> !other.services.store().directory().heldElsewhere("home"));
            other.join(other.invite(), "").roster(1);

            stalled.services.rooms().tend();
            assertThat(player.farewell()).isEqualTo(Farewell.MOVED);
            assertThat(other.services
                            .store()
                            .achievements()
                            .latest(id)
                            .orElseThrow()
                            .progress()
                            .number("score"))
                    .isZero();
        }
    }

    /** As a page does. */
    private static Reply.Welcome rejoin(TestHost host, String token) {
        List<Reply> answers = new ArrayList<>();
        Client.await(() -> {
            answers.add(0, host.join(host.invite(), token).next());
            return !(answers.get(0) instanceof Reply.Goodbye goodbye && goodbye.farewell().retry);
        });
        return (Reply.Welcome) answers.get(0);
    }

    private TestHost host(Path data) {
        return new TestHost(data, database, null, TestHost.QUICK);
    }
}
