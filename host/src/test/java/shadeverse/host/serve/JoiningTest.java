package shadeverse.host.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static shadeverse.host.serve.TestHost.hello;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.store.Saves;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Spot;
import shadeverse.net.save.SaveFile;
import shadeverse.net.script.Visitor.Habit;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

class JoiningTest {
    @TempDir
    private Path data;

    private TestHost host;

    @BeforeEach
    void start() {
        host = new TestHost(data);
    }

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void aFriendJoinsByTheOwnersLinkAndIsSeenToSwingAway() {
        assertThat(host.get("").body()).isEqualTo("<html data-hosted=\"" + TestHost.SITE.version() + "\" lang=\"en\">");
        Client owner = host.owner().send(hello("", "", null)).send(new Request.Invite("", "", false));
        String link = owner.next(Reply.Invitation.class).link();
        Client friend = host.join(Lobby.inFragment(URI.create(link).getFragment(), Lobby.JOIN), "");
        List<Reply.Member> members = friend.roster(2).members();
        assertThat(members).extracting(Reply.Member::owner).containsExactly(true, false);

        Bot watcher = new Bot(owner, Habit.STAND);
        Bot swinger = new Bot(friend, Habit.SWING);
        HeroState seen = watcher.guest.room().current(members.get(1).heroId());
        Bot.playUntil(seen::present, watcher);
        assertThat(seen.position.dst(watcher.guest.player().position())).isLessThan(10);
        Bot.playUntil(() -> seen.position.dst(watcher.guest.player().position()) > 15, watcher, swinger);
    }

    @Test
    void aPlayerWhoDropsOrOpensASecondTabHasTheSameHeroAndNoTwin() {
        Client other = host.join(host.invite(), "");
        other.roster(1);
        Client first = host.join(host.invite(), "");
        String token = first.next(Reply.Welcome.class).token();
        Reply.Roster before = other.roster(2);
        first.close();
        assertThat(other.roster(1).members()).hasSize(2);

        Client second = host.join(host.invite(), token);
        assertThat(second.roster(2)).isEqualTo(before);
        Client third = host.join(host.invite(), token);
        assertThat(third.roster(2)).isEqualTo(before);
        assertThat(second.farewell()).isEqualTo(Farewell.REPLACED);
        Bot bot = new Bot(third, Habit.STAND);
        Bot.playUntil(() -> bot.guest.me() == before.members().get(1).heroId(), bot);

        host.join(host.invite(host.services.store().directory().add().orElseThrow()), token)
                .roster(1);
        assertThat(third.farewell()).isEqualTo(Farewell.REPLACED);
        other.next(Reply.Roster.class, roster -> roster.members().size() == 1);
    }

    @Test
    void aRoomOpensOnDemandAndClosesWhenItIsEmpty() {
        String invite = host.invite();
        assertThat(host.services.rooms().count()).isZero();
        Client client = host.join(invite, "");
        client.roster(1);
        assertThat(host.services.rooms().count()).isOne();
        assertThat(client.send(new Request.Leave()).farewell()).isEqualTo(Farewell.LEFT);
        Client.await(() -> host.services.rooms().count() == 0);
        host.join(invite, "").roster(1);
    }

    @Test
    void chatAndPingsReachTheRoomAndNoOtherAndAChatterboxIsOnlySlowed() {
        Client speaker = host.join(host.invite(), "");
        String id = speaker.next(Reply.Welcome.class).player();
        Client listener = host.join(host.invite(), "");
        Client stranger =
                host.join(host.invite(host.services.store().directory().add().orElseThrow()), "");
        listener.roster(2);
        stranger.roster(1);
        speaker.send(new Request.Say("<b>hi</b>\n"))
                .send(new Request.Ping(new Spot(1, 2, 3)))
                .send(new Request.Dress(new Looks("Kim", 1, 2)));
        assertThat(listener.next(Reply.Said.class)).isEqualTo(new Reply.Said(id, "<b>hi</b>"));
        assertThat(listener.next(Reply.Pinged.class)).isEqualTo(new Reply.Pinged(id, new Spot(1, 2, 3)));
        assertThat(listener.roster(2).members().get(0).looks().name()).isEqualTo("Kim");
        assertThat(stranger.send(new Request.Say("alone"))
                        .next(Reply.Said.class)
                        .text())
                .isEqualTo("alone");

        IntStream.range(0, 30).forEach(i -> speaker.send(new Request.Say("again")));
        assertThat(speaker.next(Reply.Refused.class).sentence()).isEqualTo("Not so fast.");
        speaker.send(new Request.Times("race-park")).next(Reply.Board.class);
    }

    @Test
    void progressComesInGoesHomeAndFollowsAGuestToTheHostsNewAddress() {
        Client guest = host.connect().send(hello(host.invite(), "", Saves.of(7, Map.of("a.found", 1))));
        Reply.Welcome welcome = guest.next(Reply.Welcome.class);
        Bot bot = new Bot(guest, Habit.STAND);
        host.award("b.found", 1);
        Bot.playUntil(
                () -> bot.guest.player().progress.numbers().keySet().containsAll(List.of("a.found", "b.found")), bot);
        guest.send(new Request.Keep(SaveFile.write(Saves.bulky(7, 100))))
                .send(new Request.Times("race-park"))
                .next(Reply.Board.class);
        // Stopping saves what no beat has yet.
        host.award("c.found", 1);
        host.host.close();
        assertThat(guest.farewell()).isEqualTo(Farewell.STOPPING);
        host.close();

        host = new TestHost(data);
        String link = host.owner()
                .send(new Request.Invite("", welcome.player(), false))
                .next(Reply.Invitation.class)
                .link();
        String pass = Lobby.inFragment(URI.create(link).getFragment(), Lobby.PASS);
        Request.Hello fresh = hello(host.invite(), pass, Saves.of(8, Map.of("d.found", 1)));
        Reply.Welcome again = host.connect()
                .send(new Request.Hello(
                        fresh.version(), fresh.invite(), pass, true, fresh.looks(), null, 0, fresh.save()))
                .next(Reply.Welcome.class);
        assertThat(again.player()).isEqualTo(welcome.player());
        assertThat(SaveFile.read(again.save()).progress().numbers()).contains(entry("orbs", 4.0));
        assertThat(SaveFile.read(again.save()).progress().record("replay.race-park"))
                .hasSize(100);
        assertThat(host.join(host.invite(), pass).farewell()).isEqualTo(Farewell.UNKNOWN);

        String newGame = host.connect()
                .send(hello(host.invite(), again.token(), Saves.of(9, Map.of())))
                .next(Reply.Welcome.class)
                .save();
        assertThat(SaveFile.read(newGame).progress().numbers()).isEmpty();
    }

    @Test
    void theHostTimesARaceAndPutsItOnTheBoard() {
        Client racer = host.join(host.invite(), "");
        String id = racer.next(Reply.Welcome.class).player();
        racer.roster(1);
        Referee referee = host.parties.get(0).seats().get(0).referee();
        Thing race = referee.thing("race-park");
        Bot bot = new Bot(racer, Habit.STAND);
        host.inRoom("home", () -> referee.raise("race_start", referee.players.get(0), race, 0));
        Bot.playUntil(
                () -> {
                    host.inRoom("home", () -> {
                        Player player = referee.players.get(0);
                        if (referee.seconds() > referee.number(player, "began")
                                && referee.entity(player, "goal") instanceof Thing ring) {
                            player.position().set(ring.position()).sub(0, 1, 0);
                        }
                    });
                    return bot.guest.player().progress.number("race-park.best") > 0;
                },
                bot);
        int millis = (int) Math.round(bot.guest.player().progress.number("race-park.best") * 1000);
        assertThat(racer.next(Reply.Finished.class)).isEqualTo(new Reply.Finished(id, "race-park", millis));
        assertThat(racer.send(new Request.Times("race-park"))
                        .next(Reply.Board.class)
                        .times())
                .containsExactly(new Reply.Time(1, id, "Sam", millis));
    }

    @Test
    void aRoomThatThrowsTakesNoOtherWithItAndStartsAgain() {
        Client unlucky = host.join(host.invite(), "");
        String token = unlucky.next(Reply.Welcome.class).token();
        host.award("score", 77);
        Client elsewhere =
                host.join(host.invite(host.services.store().directory().add().orElseThrow()), "");
        elsewhere.roster(1);
        host.inRoom("home", () -> host.parties.get(0).room().notices().add(null));
        assertThat(unlucky.farewell()).isEqualTo(Farewell.FAILED);

        int heard = elsewhere.snapshots.size();
        Client.await(() -> elsewhere.snapshots.size() > heard + 3);
        assertThat(SaveFile.read(host.join(host.invite(), token)
                                .next(Reply.Welcome.class)
                                .save())
                        .progress()
                        .number("score"))
                .isEqualTo(77);
    }

    @Test
    void aFullDiskIsReportedAndSurvivedAndNothingIsShownAsSavedMeanwhile() {
        Client guest = host.join(host.invite(), "");
        Reply.Welcome welcome = guest.next(Reply.Welcome.class);
        guest.next(Reply.Saved.class);
        // SQLite then fails as it does when the disk has no room for the file to grow.
        limitPages(1);
        IntStream.range(0, 900).forEach(i -> host.award("a-rather-long-name-" + i, 1));
        String full = "The host's disk is full, so it cannot save.";
        guest.next(Reply.Saved.class, saved -> saved.trouble().equals(full));
        assertThat(host.reports).singleElement().asString().startsWith(full);
        assertThat(host.get("health").statusCode()).isEqualTo(503);

        Client back = host.join(host.invite(), welcome.token());
        assertThat(back.next(Reply.Saved.class).trouble()).isEqualTo(full);
        Client.await(() -> back.snapshots.size() > 3);
        limitPages(100_000);
        assertThat(back.next(Reply.Saved.class).trouble()).isEmpty();
        assertThat(host.services
                        .store()
                        .achievements()
                        .latest(welcome.player())
                        .orElseThrow()
                        .progress()
                        .number("a-rather-long-name-899"))
                .isOne();
    }

    private void limitPages(int most) {
        host.services.store().database().read(handle -> handle.execute("PRAGMA max_page_count = " + most));
    }
}
