package shadeverse.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.host.Refusal;
import shadeverse.host.store.Achievements.Earned;
import shadeverse.host.store.Achievements.Run;
import shadeverse.host.store.Directory.Lease;
import shadeverse.host.store.Directory.LeaseLost;
import shadeverse.net.lobby.Limits;
import shadeverse.net.lobby.Reply;
import shadeverse.net.save.SaveFile;

/** The same facts of both databases, and leases in the one that hosts share. */
class StoreTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlayerIsHisTokenHoweverItIsTypedAndAPassWorksOnce(boolean shared) {
        try (Store store = open(shared)) {
            Players players = store.players();
            Lease lease = claim(store, LONG);
            Players.Entry sam = players.enrol(lease, "Sam");
            assertThat(players.enrol(lease, "Sam").player()).isNotEqualTo(sam.player());
            assertThat(players.identify(sam.token().toUpperCase(Locale.ROOT).replace("-", "")))
                    .isEqualTo(players.find(sam.player()))
                    .isPresent();
            assertThat(players.identify(players.pass(sam.player(), LONG.negated())))
                    .isEmpty();

            String pass = players.pass(sam.player(), LONG);
            String token = players.enter(lease, sam.player(), pass, "Sam")
                    .orElseThrow()
                    .token();
            assertThat(players.identify(pass)).isEmpty();
            assertThat(players.identify(token))
                    .isEqualTo(players.identify(sam.token()))
                    .isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void progressOnlyGrowsAndAPlayersSavesStayApart(boolean shared) {
        try (Store store = open(shared)) {
            Achievements kept = store.achievements();
            Lease lease = claim(store, LONG);
            kept.bring(lease, Players.OWNER, Saves.of(1, Map.of("a.found", 1)));
            kept.record(
                    lease,
                    List.of(new Earned(Players.OWNER, Saves.of(1, Map.of("b.found", 1, "score", 50)))),
                    List.of());
            kept.record(lease, List.of(new Earned(Players.OWNER, Saves.of(1, Map.of("score", 20)))), List.of());
            kept.bring(lease, Players.OWNER, Saves.of(2, Map.of()));
            assertThat(kept.load(Players.OWNER, 1).orElseThrow().progress().numbers())
                    .contains(entry("orbs", 2.0), entry("score", 50.0));
            assertThat(kept.load(Players.OWNER, 2).orElseThrow().progress().numbers())
                    .isEmpty();

            IntStream.range(3, 20).forEach(created -> kept.bring(lease, Players.OWNER, Saves.of(created, Map.of())));
            assertThat(kept.load(Players.OWNER, 1)).isEmpty();
            assertThat(kept.load(Players.OWNER, 19)).isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBoardHasTheTenBestAndTheAskerButNoneWhoIsBanned(boolean shared) {
        try (Store store = open(shared)) {
            Lease lease = claim(store, LONG);
            List<String> ids = IntStream.range(0, 13)
                    .mapToObj(i -> store.players().enrol(lease, "P" + i).player())
                    .toList();
            for (int slower : new int[] {5000, 0, 9000}) {
                store.achievements()
                        .record(
                                lease,
                                List.of(),
                                IntStream.range(0, 13)
                                        .mapToObj(i -> new Run(ids.get(i), "race-park", 0, 30_000 + slower + i))
                                        .toList());
            }
            store.players().ban(ids.get(0));
            assertThat(store.achievements().board("race-park", ids.get(12)).times())
                    .hasSize(11)
                    .startsWith(new Reply.Time(1, ids.get(1), "P1", 30_001))
                    .endsWith(new Reply.Time(12, ids.get(12), "P12", 30_012));
            assertThat(store.players().latest()).hasSize(13).last().matches(Reply.Known::banned);

            store.achievements().record(lease, List.of(), List.of(new Run(ids.get(5), "race-park", 1, 50_000)));
            assertThat(store.achievements().board("race-park", "").times())
                    .as("on the course's next edition")
                    .containsExactly(new Reply.Time(1, ids.get(5), "P5", 50_000));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOwnersLimitsTicketsAndSavesAreKept(boolean shared) {
        try (Store store = open(shared)) {
            OwnerRecords owner = store.owner();
            owner.limit(Limits.HIGHEST);
            owner.limit(new Limits(1, 2, 3));
            assertThat(owner.limits()).isEqualTo(new Limits(1, 2, 3));
            assertThat(List.of(owner.spend("ticket", LONG), owner.spend("ticket", LONG)))
                    .containsExactly(true, false);
            owner.mirror("a", Saves.of(9, Map.of("a.found", 1)));
            owner.mirror("a", Saves.of(7, Map.of("b.found", 1)));
            assertThat(owner.copies()).containsExactly(new Reply.Copy("a", 9));
            assertThat(SaveFile.read(owner.fetch("a").orElseThrow()).progress().number("orbs"))
                    .isEqualTo(2);
        }
    }

    @Test
    void aHostThatLostItsLeaseCanNoLongerWrite() {
        String url = Postgres.fresh();
        try (Store first = Store.in(Database.shared(url, sentence -> {}));
                Store second = Store.in(Database.shared(url, sentence -> {}))) {
            Lease running = claim(first, LONG);
            assertThat(second.directory().claim(running.room(), "second", LONG)).isEmpty();
            Lease lapsed = claim(first, LONG.negated());
            Lease taken = claim(second, LONG);

            List<Earned> late = List.of(new Earned(Players.OWNER, Saves.of(1, Map.of("score", 1))));
            assertThatThrownBy(() -> first.achievements().record(lapsed, late, List.of()))
                    .isInstanceOf(LeaseLost.class);
            assertThatThrownBy(() -> first.directory().renew(lapsed)).isInstanceOf(LeaseLost.class);
            first.directory().release(lapsed);
            assertThat(second.achievements().latest(Players.OWNER)).isEmpty();
            assertThat(first.directory().heldElsewhere(taken.room())).isTrue();

            second.directory().release(taken);
            assertThat(claim(first, LONG).epoch()).isGreaterThan(taken.epoch());
            assertThatThrownBy(() -> first.achievements().record(lapsed, late, List.of()))
                    .isInstanceOf(LeaseLost.class);
        }
    }

    @Test
    void aWrongPasswordIsRefusedAndNotRepeated() {
        assertThatThrownBy(() -> Database.shared(Postgres.fresh().replace("word", "phrase"), sentence -> {}))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("password authentication failed")
                .hasMessageNotContaining("phrase");
        assertThatThrownBy(() -> Database.shared("mysql://me:phrase@localhost/x", sentence -> {}))
                .hasMessage("--database takes a URL such as postgresql://user@host:5432/name.");
    }

    private Store open(boolean shared) {
        return Store.in(
                shared
                        ? Database.shared(Postgres.fresh(), sentence -> {})
                        : Database.inFolder(new DataFolder(folder), sentence -> {}));
    }

    private static Lease claim(Store store, Duration term) {
        return store.directory().claim(store.directory().home(), "here", term).orElseThrow();
    }
}
