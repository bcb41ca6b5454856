package shadeverse.net.party;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;
import static shadeverse.net.Playground.place;
import static shadeverse.net.script.Visitor.Habit.FIGHT;
import static shadeverse.net.script.Visitor.Habit.STAND;

import com.badlogic.gdx.math.Vector3;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import shadeverse.net.party.Table.Friend;
import shadeverse.sim.hero.Button;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;

class SharedGoalsTest {
    private final Table table = new Table(100, 20);

    private static Place at(Thing thing, float east) {
        Vector3 point = thing.position();
        return new Place("", point.x + east, point.y + 0.1f, point.z, 0, 0);
    }

    private static void tap(Friend friend, Button button, double nowMs) {
        friend.bot.controls.press(button, nowMs);
        friend.bot.controls.release(button, nowMs + 20);
    }

    @Test
    void aRaceStartsTogetherForThoseAtItsStartAndForNobodyElse() {
        Thing race = Table.first("race");
        Friend first = table.join(at(race, 0), STAND);
        Friend second = table.join(at(race, 1), STAND);
        Friend passing = table.join(at(race, 20), STAND);
        table.friends.forEach(friend -> friend.seat.referee().raise("race_markers", friend.seat.player(), null, 1));
        table.play(2);

        tap(first, Button.USE, table.nowMs());
        table.play(3);

        assertThat(number(first, "began")).isPositive().isCloseTo(number(second, "began"), offset(0.02));
        assertThat(second.guest.referee().entity(second.guest.player(), "race")).isNotNull();
        assertThat(passing.guest.referee().entity(passing.guest.player(), "race"))
                .isNull();
    }

    private static double number(Friend friend, String variable) {
        return friend.guest.referee().number(friend.guest.player(), variable);
    }

    @Test
    void anOutbreakBringsRobotsForEachPlayerAndAnyoneMayBeatThem() {
        Thing beacon = Table.first("beacon");
        Friend watcher = table.join(at(beacon, 3), STAND);
        table.play(3);
        long forOne = robotsNear(beacon);
        Friend fighter = table.join(at(beacon, -3), STAND);
        table.play(2);
        assertThat(robotsNear(beacon)).isGreaterThan(forOne);

        fighter.bot.habit = FIGHT;
        table.play(45);

        assertThat(watcher.guest.player().progress.number(beacon.plan.name() + ".stage"))
                .isEqualTo(1);
    }

    private long robotsNear(Thing thing) {
        return Stream.of(table.party.room().combat().fray.robots)
                .filter(Robot::present)
                .filter(robot -> robot.position.dst(thing.position()) < 25)
                .count();
    }

    @Test
    void aJammerThatOneSmashesIsSmashedForHisFriendToo() {
        Thing beacon = Table.first("beacon");
        Thing jammer = beacon.parts.get(1).parts.get(0);
        Friend smasher = table.join(at(beacon, 3), STAND, atStage(beacon, 1));
        Friend friend = table.join(at(beacon, -3), STAND, atStage(beacon, 1));
        table.play(2);
        assertThat(shown(friend, jammer)).isTrue();

        smasher.seat.hero().position.set(jammer.position()).add(1.5f, 0.5f, 0);
        table.play(1);
        tap(smasher, Button.MELEE, table.nowMs());
        table.play(1);

        assertThat(shown(friend, jammer)).isFalse();
        assertThat(friend.guest.player().progress.number(jammer.plan.name() + ".done"))
                .isEqualTo(1);
    }

    private static Progress atStage(Thing beacon, int stage) {
        Progress progress = new Progress();
        progress.set(beacon.plan.name() + ".stage", stage);
        return progress;
    }

    private static boolean shown(Friend friend, Thing thing) {
        return friend.guest.referee().things.get(thing.id).present(friend.guest.player());
    }

    @Test
    void aBossTakesMoreBeatingFromAParty() {
        assertThat(woundByFirstOf(3)).isCloseTo(woundByFirstOf(1) / 2.2f, offset(0.01f));
    }

    private static float woundByFirstOf(int players) {
        Table table = new Table(0, 0);
        Friend first = table.join(place("street"), STAND);
        for (int i = 1; i < players; i++) {
            table.join(null, STAND);
        }
        table.play(1);
        Robot boss = table.party
                .room()
                .combat()
                .summon("Captain", first.seat.hero().position.cpy().add(-3, 1, 0));
        boss.frozenTicks = 600;
        boss.openTicks = 600;
        table.play(0.5);
        tap(first, Button.MELEE, table.nowMs());
        table.play(0.5);
        assertThat(boss.health).isLessThan(boss.kind.health());
        return boss.kind.health() - boss.health;
    }
}
