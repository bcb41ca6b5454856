package shadeverse.net.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static shadeverse.net.Playground.place;
import static shadeverse.net.script.Visitor.Habit.FIGHT;
import static shadeverse.net.script.Visitor.Habit.STAND;
import static shadeverse.net.script.Visitor.Habit.SWING;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.net.party.Table.Friend;
import shadeverse.net.script.Visitor;
import shadeverse.net.wire.BadMessage;
import shadeverse.net.wire.Commands;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;

class PartyTest {
    @Test
    void aPressShowsInTheNextTickWhateverTheLag() {
        Table table = new Table(300, 30);
        Friend friend = table.join(place("rooftop"), STAND);
        table.play(2);

        friend.bot.controls.press(Button.JUMP, table.nowMs());
        table.play(0.035);

        assertThat(friend.sees(friend).stance).isEqualTo(Stance.AIR);
        assertThat(friend.seat.hero().stance).isEqualTo(Stance.GROUND);
        table.play(2);
        assertThat(friend.events)
                .filteredOn(event -> event.kind() == Event.Kind.JUMP)
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {144, 60, 5})
    void aSwingIsPredictedThroughLagAndJitter(int framesASecond) {
        Table table = new Table(150, 30);
        Friend friend = table.join(place("street"), SWING);
        friend.frameMs = 1000.0 / framesASecond;
        float[] furthest = {0};

        table.play(30, () -> furthest[0] = Math.min(furthest[0], friend.seat.hero().position.x));

        assertThat(furthest[0]).isLessThan(-190);
        assertThat(friend.corrections.stream().filter(metres -> metres > 0.05).count())
                .as("of %d corrections", friend.corrections.size())
                .isLessThanOrEqualTo(friend.corrections.size() / 100);
    }

    @Test
    void aFriendIsSeenWhereHeWasAMomentAgoAndMovesSmoothly() {
        Table table = new Table(150, 30);
        Friend first = table.join(place("street"), SWING);
        Friend second = table.join(null, SWING);
        List<Vector3> truth = new ArrayList<>(List.of(new Vector3()));
        List<Float> errors = new ArrayList<>();
        List<Float> strides = new ArrayList<>();

        table.play(8, () -> {
            truth.add(second.seat.hero().position.cpy());
            int id = second.seat.hero().id;
            if (truth.size() > 180) {
                errors.add(first.sees(second)
                        .position
                        .dst(truth.get(first.guest.room().tick())));
                strides.add(first.sees(second).position.dst(first.guest.room().previous(id).position));
            }
        });

        assertThat(errors.stream().sorted().toList().get(errors.size() * 95 / 100))
                .isLessThan(0.3f);
        assertThat(strides).filteredOn(metres -> metres < 0.1f || metres > 1.3f).hasSizeLessThan(strides.size() / 50);
        assertThat(table.party.room().tick() - first.guest.room().tick()).isBetween(5, 14);
        assertThat(first.events).anyMatch(event -> event.kind() == Event.Kind.WEB_ATTACH && event.source() == 1);
    }

    @Test
    void twoFriendsBeatRobotsTogetherAndBothSeeIt() {
        Table table = new Table(150, 30);
        Friend first = table.join(place("street"), FIGHT);
        Friend second = table.join(null, FIGHT);

        table.play(40);

        for (Friend friend : table.friends) {
            assertThat(friend.events.stream()
                            .filter(event -> event.kind() == Event.Kind.KNOCK_OUT)
                            .map(Event::source))
                    .contains(first.seat.hero().id, second.seat.hero().id);
        }
    }

    @Test
    void aStrikeIsJudgedAgainstWhereItsPlayerSawTheRobot() {
        Table table = new Table(400, 0);
        Friend friend = table.join(place("street"), STAND);
        table.play(3);
        Robot robot = table.party
                .room()
                .combat()
                .summon("trooper", friend.seat.hero().position.cpy().add(-2, 1, 0));
        robot.frozenTicks = 600;
        table.play(1);

        friend.bot.controls.press(Button.MELEE, table.nowMs());
        friend.bot.controls.release(Button.MELEE, table.nowMs() + 20);
        // It is gone before the strike can reach the host.
        robot.position.add(-15, 0, 0);
        table.play(1);

        assertThat(robot.health).isLessThan(robot.kind.health());
    }

    @Test
    void whatTheRulesSaveAndSayReachesOnlyItsPlayer() {
        Table table = new Table(50, 10);
        Thing orb = Table.first("orb");
        Friend other = table.join(place("street"), STAND);
        Vector3 at = orb.position();
        Friend finder = table.join(new Place("", at.x, at.y - 1, at.z, 0, 0), STAND);

        table.play(3);

        assertThat(finder.guest.player().progress.number("orbs")).isEqualTo(1);
        assertThat(finder.guest.player().progress.numbers())
                .isEqualTo(finder.seat.progress().numbers());
        assertThat(finder.notices)
                .anyMatch(notice ->
                        notice.kind() == Notice.Kind.CUE && notice.text().equals("orb"));
        assertThat(finder.guest.referee().thing(orb.plan.name()).present(finder.guest.player()))
                .isFalse();
        assertThat(other.guest.referee().thing(orb.plan.name()).present(other.guest.player()))
                .isTrue();
        assertThat(other.guest.player().progress.number("orbs")).isZero();
    }

    @Test
    void theMapTakesAPlayerOnlyToABeaconThatHeHasLit() {
        Table table = new Table(50, 10);
        Friend friend = table.join(place("rooftop"), STAND);
        Thing beacon = Table.first("beacon");
        table.play(1);

        friend.guest.travel(beacon);
        table.play(1);
        assertThat(friend.sees(friend).position.dst(beacon.position())).isGreaterThan(50);

        Progress lit = new Progress();
        lit.set(beacon.plan.name() + ".lit", 1);
        Friend veteran = table.join(place("rooftop"), STAND, lit);
        table.play(1);
        veteran.guest.travel(beacon);
        table.play(1);
        assertThat(veteran.sees(veteran).position.dst(beacon.position())).isLessThan(15);
    }

    @Test
    void aPlayerWhoDropsLandsUnhurtAndComesBackAsTheSameHero() {
        Table table = new Table(80, 10);
        Friend friend = table.join(place("street"), SWING);
        Friend watcher = table.join(null, STAND);
        table.play(3);

        friend.up.stalled = true;
        friend.down.stalled = true;
        table.play(12);
        Vector3 left = friend.seat.hero().position.cpy();
        friend.bot.habit = STAND;
        friend.reload();
        table.play(0.5);

        assertThat(friend.guest.me()).isZero();
        assertThat(friend.sees(friend).position.dst(left)).isLessThan(0.5f);
        assertThat(friend.sees(friend).fight.health).isEqualTo(100);
        assertThat(watcher.guest.room().combat().fray.heroes)
                .filteredOn(hero -> hero.present())
                .hasSize(2);
    }

    @Test
    void playGoesOnAfterALineStallsForSeconds() {
        Table table = new Table(80, 10);
        Friend friend = table.join(place("street"), SWING);
        table.play(2);
        friend.up.stalled = true;
        friend.down.stalled = true;
        table.play(3);
        friend.up.stalled = false;
        friend.down.stalled = false;
        table.play(12);

        assertThat(table.party.room().tick() - friend.guest.room().tick()).isLessThan(12);
        assertThat(friend.corrections.subList(friend.corrections.size() - 100, friend.corrections.size()))
                .allMatch(metres -> metres < 0.05);
    }

    @Test
    void aSeatThatIsLeftIsEmptyOnEveryScreenAndServesAgain() {
        Table table = new Table(30, 0);
        Friend stays = table.join(place("street"), STAND);
        Friend goes = table.join(null, FIGHT);
        table.play(2);
        assertThat(stays.sees(goes).present()).isTrue();

        table.party.leave(goes.seat);
        table.friends.remove(goes);
        table.play(1);
        assertThat(stays.sees(goes).present()).isFalse();

        Friend next = table.join(null, STAND);
        table.play(1);
        assertThat(next.guest.me()).isEqualTo(1);
        assertThat(stays.sees(next).position.dst(stays.sees(stays).position)).isBetween(1f, 7f);
    }

    @Test
    void commandsSentFasterMoveNobodyFaster() {
        Table table = new Table(0, 0);
        Friend cheat = table.join(place("street"), STAND);
        cheat.up.stalled = true;
        table.play(2);
        int now = table.party.room().tick();
        float start = cheat.seat.hero().position.x;

        for (int ahead = 1; ahead <= Inbox.MOST_AHEAD; ahead++) {
            cheat.seat.receive(runWest(now + ahead));
        }
        table.party.step();

        assertThat(start - cheat.seat.hero().position.x).isBetween(1e-3f, 0.05f);
        assertThatThrownBy(() -> cheat.seat.receive(runWest(now + 2 + Inbox.MOST_AHEAD)))
                .isInstanceOf(BadMessage.class)
                .hasMessageContaining("faster than the game");
        assertThatThrownBy(() -> cheat.seat.receive(runWest(now + 1))).hasMessageContaining("repeated");
    }

    private static byte[] runWest(int tick) {
        return Commands.write(
                List.of(new PlayerCommand(tick, tick, -Command.FULL_STICK, 0, 0, 0, 0, 0, 0, 0, SwingAssist.NORMAL)));
    }

    @ParameterizedTest
    @CsvSource({"SWING, 2900", "FIGHT, 5900"})
    void sixteenPlayersStayWithinTheirBytes(Visitor.Habit habit, int mostASecond) {
        Table table = new Table(60, 10);
        for (int i = 0; i < Party.MOST_PLAYERS; i++) {
            table.join(i == 0 ? place("street") : null, habit);
        }
        table.play(3);
        table.friends.forEach(friend -> friend.down.bytes = 0);

        table.play(15);

        assertThat(table.friends).allMatch(friend -> friend.down.bytes / 15 <= mostASecond);
    }
}
