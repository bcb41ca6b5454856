package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;

/** The ways in which each kind of task resists. {@link OutbreakTest} wins them all. */
class TasksTest {
    @Test
    void noTwoDistrictsHaveTheSameStagesAndEachLeavesTheGround() {
        Quester bot = new Quester(Quester.OPENING, new Progress());
        assertThat(bot.things("beacon").stream()
                        .map(beacon -> beacon.parts.stream()
                                .map(stage -> bot.referee.text(stage, "counts"))
                                .toList()))
                .hasSize(8)
                .doesNotHaveDuplicates()
                .allMatch(stages -> stages.stream().anyMatch(kind -> !kind.equals("robots") && !kind.equals("charge")));
    }

    @Test
    void aJammerShrugsOffWebsAndFallsToABlow() {
        Quester bot = at("park", 1);
        Entity jammer = bot.goal();
        put(bot, new Vector3(jammer.position()).add(0, 25, 0));
        bot.bout.tap(Button.SHOT).play(0.6f);
        assertThat(bot.told(Notice.Kind.BANNER)).contains("Shielded. Go and hit it");
        assertThat(jammer.present(bot.player)).isTrue();
        put(bot, jammer.position());
        bot.bout.play(0.6f);
        assertThat(jammer.present(bot.player)).isTrue();
        bot.bout.tap(Button.MELEE).play(0.6f);
        assertThat(bot.counter("jammers")).isEqualTo(1);
    }

    @Test
    void aMineThrowsOffAHeroWhoTouchesIt() {
        Quester bot = at("spire", 1);
        Entity mine = bot.goal();
        put(bot, new Vector3(mine.position()).add(-2, -1, 0));
        bot.bout.play(0.05f);
        assertThat(bot.hero.velocity.x).isLessThan(-8);
        assertThat(mine.present(bot.player)).isTrue();
    }

    @Test
    void aCellThatTouchesTheStreetGoesBackToItsRoof() {
        Quester bot = at("warehouses", 1);
        Entity cell = bot.goal();
        Vector3 roof = cell.position().cpy();
        put(bot, roof);
        bot.bout.until(() -> bot.player.carried != null);
        put(bot, new Vector3(200, 6, 160));
        bot.bout.play(1);
        assertThat(bot.player.carried).isNull();
        assertThat(cell.position()).isEqualTo(roof);
        assertThat(bot.counter("cells")).isZero();
    }

    @Test
    void aFuseGoesOutIfTheNextHoopIsLeftTooLong() {
        Quester bot = at("market", 1);
        Entity first = bot.goal();
        put(bot, first.position());
        bot.bout.play(1);
        assertThat(bot.counter("hoops")).isEqualTo(1);
        bot.bout.play(7.5f);
        assertThat(bot.counter("hoops")).isZero();
        assertThat(bot.goal()).isSameAs(first);
    }

    @Test
    void aStandChargesOnlyInItsCircleAndItsRobotsKeepComing() {
        Quester bot = at("warehouses", 2);
        Thing beacon = bot.thing("beacon-warehouses");
        bot.repeat("holding", 40, () -> bot.counter("charge") > 60, () -> bot.work(beacon));
        assertThat(bot.told(Notice.Kind.CUE).stream().filter("arrive"::equals)).hasSizeGreaterThan(4);
        assertThat(bot.progress.numbers().keySet()).noneMatch(key -> key.endsWith(".done"));
        put(bot, new Vector3(beacon.position()).add(-40, 0, 0));
        bot.bout.pilot.move(0, 0);
        double charge = bot.counter("charge");
        bot.bout.play(3);
        assertThat(charge - bot.counter("charge")).isBetween(4.0, 6.0);
    }

    @Test
    void aCourierKeepsToItsBeatUntilItIsStopped() {
        Quester bot = at("old-town", 1);
        bot.bout.play(1);
        Entity courier = bot.goal();
        bot.bout.play(29);
        assertThat(bot.goal()).isSameAs(courier);
        assertThat(bot.referee.entity(courier, "toward")).isNotIn(bot.thing("old-town-1"), bot.thing("old-town-2"));
        assertThat(bot.counter("stages")).isEqualTo(2);
    }

    @Test
    void travellingAwayPutsALoadBack() {
        Quester bot = at("south-quay", 1);
        Entity person = bot.goal();
        Vector3 roof = person.position().cpy();
        put(bot, roof);
        bot.bout.until(() -> bot.player.carried != null);
        bot.referee.raise("light", bot.player, bot.thing("beacon-park"), 0);
        bot.referee.raise("travel", bot.player, bot.thing("beacon-park"), 0);
        bot.bout.play(1);
        assertThat(bot.player.carried).isNull();
        assertThat(person.position()).isEqualTo(roof);
        assertThat(bot.counters()).isEmpty();
    }

    /** One whose save has got this far in a district, and who has just come back to it. */
    private static Quester at(String district, int stage) {
        Progress progress = new Progress();
        progress.set("beacon-" + district + ".stage", stage);
        Quester bot = new Quester(new Place("away", 250, 0, -163, 0, 0), progress);
        bot.referee.raise("pinned", bot.player, null, 0);
        bot.hero.position.set(bot.thing("beacon-" + district).position()).add(4, 0.1f, 0);
        bot.bout.until(() -> bot.counter("stages") == stage + 1).play(0.1f);
        return bot;
    }

    /** Holds him at a place until the rules have looked round there, or have thrown him west. */
    private static void put(Quester bot, Vector3 place) {
        Vector3 spot = place.cpy();
        bot.hero.velocity.setZero();
        for (int tick = 0; tick < 31 && bot.hero.velocity.x > -8; tick++) {
            bot.hero.enter(Stance.AIR);
            bot.hero.position.set(spot).y += 0.05f;
            bot.hero.velocity.setZero();
            bot.bout.tick();
        }
    }
}
