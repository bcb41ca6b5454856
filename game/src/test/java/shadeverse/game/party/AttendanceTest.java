package shadeverse.game.party;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.game.party.Attendance.State;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.lobby.Lobby;
import shadeverse.net.lobby.Looks;
import shadeverse.net.lobby.Reply;
import shadeverse.net.lobby.Request;
import shadeverse.net.lobby.Request.Hello;
import shadeverse.net.lobby.Spot;
import shadeverse.sim.progress.Progress;

class AttendanceTest {
    private static final Looks BEN = new Looks("Ben", 0, 9);

    private final Browser page = new Browser();
    private final Attendance attendance = page.attendance;

    private Hello knock(String fragment) {
        attendance.follow(fragment);
        attendance.join(BEN, "");
        return (Hello) page.answer();
    }

    private void sit() {
        knock("#join=first");
        page.seat(BEN, "second");
        page.log.clear();
    }

    private void signIn() {
        attendance.follow("#owner=ticket");
        assertThat(page.answer()).isEqualTo(new Request.SignIn(Browser.VERSION, "ticket"));
        page.receive(new Reply.SignedIn("key", List.of()));
    }

    @Test
    void nobodyButTheOwnerHasASocketUntilHeAsksForASeat() {
        attendance.follow("#join=first");
        assertThat(page.pass(300).sockets).isEmpty();
    }

    @Test
    void aLinkLeadsToASeatBesideTheHostInTheChosenLooksWithTheSaveMerged() {
        assertThat(knock("#join=first")).isEqualTo(new Hello("v1", "first", "", false, BEN, null, 270, "played"));
        assertThat(page.session.visiting()).isFalse();
        page.seat(BEN, "first");
        assertThat(attendance.state()).isEqualTo(State.SEATED);
        assertThat(page.log).containsExactly("unpacked merged");
        assertThat(page.session.hero().id).isEqualTo(1);
        assertThat(page.session
                        .hero()
                        .position
                        .dst(page.session.combat().fray.heroes.get(0).position))
                .isLessThan(10);
        assertThat(page.session.figure().costume()).isEqualTo(Costume.SHADOW);
        assertThat(page.session.figure().suit.name()).isEqualTo("colour-Green");
    }

    @Test
    void aDroppedPlayerComesBackWithHisTokenAndTheLatestInviteAndPlaysAloneMeanwhile() {
        sit();
        page.socket().page.closed();
        Hello again = (Hello) page.answer();
        assertThat(List.of(again.token(), again.invite())).containsExactly("my-token", "second");
        page.session.advance(0);
        page.session.advance(100);
        assertThat(page.socket().commands).as("the old guest's commands").isZero();
        assertThat(page.pass(Attendance.ALONE_SECONDS).session.visiting()).isFalse();
        page.seat(BEN, "second");
        assertThat(page.session.visiting()).isTrue();
        assertThat(page.log).containsExactly("unpacked merged");
    }

    @Test
    void aSilentHostIsDroppedAndInTheEndGivenUp() {
        sit();
        Browser.Wire first = page.socket();
        assertThat(page.pass(Attendance.SILENCE_SECONDS + 1).attendance.state()).isEqualTo(State.DROPPED);
        assertThat(first.closed).isTrue();
        int dialled = page.pass(Attendance.PATIENCE_SECONDS).sockets.size();
        assertThat(page.log).containsExactly("The host cannot be reached, so you have left the room.");
        assertThat(page.pass(300).sockets).hasSize(dialled).allMatch(socket -> socket.closed);
    }

    @Test
    void aReloadGoesBackToTheRoomButAnotherTabDoesNot() {
        sit();
        assertThat(page.inAnotherTab().attendance.interrupted()).isFalse();
        Browser next = page.reloaded();
        assertThat(next.attendance.interrupted()).isTrue();
        next.attendance.join(next.attendance.passport.looks(), "");
        assertThat(next.answer()).isEqualTo(new Hello("v1", "second", "my-token", false, BEN, null, 270, "played"));
    }

    @Test
    void leavingFreesTheSeatAndPlaysOnFromTheSameSpotWithTheSameProgress() {
        Progress progress = page.session.player().progress;
        sit();
        Vector3 spot = page.session.hero().position.cpy();
        page.news = true;
        attendance.leave();
        assertThat(page.socket().requests).endsWith(new Request.Keep("played"), new Request.Leave());
        assertThat(page.session.visiting()).isFalse();
        assertThat(page.session.hero().position.dst(spot)).isLessThan(0.1f);
        assertThat(page.session.player().progress).isSameAs(progress);
        assertThat(page.reloaded().attendance.interrupted()).isFalse();
        assertThat(page.pass(60).sockets).hasSize(1);
    }

    @Test
    void oneWhoIsKickedIsToldWhyAndDoesNotComeBackByHimself() {
        sit();
        page.dismiss(Farewell.KICKED);
        assertThat(page.log).containsExactly("Sorry.");
        assertThat(page.session.visiting()).isFalse();
        assertThat(page.pass(60).sockets).hasSize(1);
        assertThat(page.reloaded().attendance.interrupted()).isFalse();
    }

    @Test
    void anotherVersionReloadsThePageOnceAndKeepsTheInvite() {
        knock("#join=first");
        page.dismiss(Farewell.OUTDATED);
        assertThat(page.log).containsExactly("reload");
        Browser stale = page.reloaded();
        assertThat(stale.attendance.interrupted()).isTrue();
        stale.attendance.join(BEN, "");
        assertThat(((Hello) stale.answer()).invite()).isEqualTo("first");
        stale.dismiss(Farewell.OUTDATED);
        assertThat(stale.log).containsExactly("Sorry.");
    }

    @Test
    void aWrongRecoveryCodeIsRefusedAndARightOneRecovers() {
        assertThat(knock("#join=first&as=pass"))
                .extracting(Hello::token, Hello::recover)
                .containsExactly("pass", true);
        page.dismiss(Farewell.UNKNOWN);
        assertThat(page.log).containsExactly("Sorry.");
        attendance.join(BEN, "typed-code");
        assertThat((Hello) page.answer())
                .extracting(Hello::invite, Hello::token, Hello::recover)
                .containsExactly("first", "typed-code", true);
    }

    @Test
    void aTokenThatTheHostHasForgottenIsDroppedWithoutAWord() {
        sit();
        attendance.leave();
        assertThat(knock("#join=third").token()).isEqualTo("my-token");
        page.dismiss(Farewell.UNKNOWN);
        assertThat(((Hello) page.answer()).token()).isEmpty();
        assertThat(page.log).isEmpty();
    }

    @Test
    void theOwnerSignsInOnceByTicketThenByKeyAndOpensHisRoomWhereHeStands() {
        signIn();
        assertThat(page.pass(300).sockets).hasSize(1);
        assertThat(page.log).containsExactly("mirroring");
        attendance.join(BEN, "");
        Vector3 feet = page.session.hero().position;
        assertThat(((Hello) page.last()).invite()).isEmpty();
        assertThat(((Hello) page.last()).at()).isEqualTo(new Spot(feet.x, feet.y, feet.z));

        Browser next = page.inAnotherTab();
        next.attendance.follow("#owner=ticket");
        next.answer();
        next.dismiss(Farewell.SIGNED_OUT);
        assertThat(next.answer()).isEqualTo(new Request.SignIn(Browser.VERSION, "key"));
        next.dismiss(Farewell.SIGNED_OUT);
        assertThat(next.pass(300).sockets).hasSize(2);
        assertThat(next.log).containsExactly("Sorry.");
        assertThat(next.reloaded().attendance.passport.owner()).isFalse();
    }

    @Test
    void anotherSaveTakesAnotherHello() {
        sit();
        Progress other = new Progress();
        page.session.restart(other);
        assertThat(page.answer()).isInstanceOf(Hello.class);
        page.seat(BEN, "second");
        assertThat(page.session.visiting()).isTrue();
        assertThat(page.session.player().progress).isSameAs(other);
    }

    @Test
    void nonsenseFromTheHostEndsTheVisitWithASentence() {
        sit();
        page.socket().page.hear("<html>");
        assertThat(attendance.state()).isEqualTo(State.SOLO);
        assertThat(page.log).singleElement().asString().startsWith("The host makes no sense.");
    }

    @Test
    void comingsGoingsAndChatAreNamedAndAMutedPlayerIsNotHeard() {
        sit();
        Reply.Member me = attendance.company.members().get(1);
        page.receive(new Reply.Said("ana", "Hi"));
        attendance.company.toggleMute("ana");
        page.receive(new Reply.Said("ana", "Hi again"));
        page.receive(new Reply.Pinged("ana", new Spot(0, 0, 0)));
        for (boolean present : new boolean[] {true, false}) {
            page.receive(new Reply.Roster(
                    "second", List.of(me, new Reply.Member("cy", 2, new Looks("Cy", 0, 0), false, present))));
        }
        assertThat(page.log).containsExactly("Ana: Hi", "Cy has joined", "Ana has left", "Cy has lost the connection");
    }

    @Test
    void eachColourIsASuitOfItsOwnAndDamagedLooksAreNotUsed() {
        assertThat(IntStream.range(0, Lobby.COLOURS)
                        .mapToObj(
                                colour -> Palette.suit(new Looks("", 1, colour)).name()))
                .doesNotHaveDuplicates();
        for (String damaged : List.of("a", "azBen", "caBen", "aa  ")) {
            Passport.Store store =
                    new Passport.Store(name -> Map.of("looks", damaged).getOrDefault(name, ""), (name, text) -> {});
            assertThat(new Passport(store, store).looks()).isNull();
        }
    }
}
