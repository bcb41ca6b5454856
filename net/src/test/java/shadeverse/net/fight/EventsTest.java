package shadeverse.net.fight;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.net.Playground;
import shadeverse.sim.move.Level;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Place;

class EventsTest {
    private static final int DRONE = 0;
    private static final int CAR = 1;
    private static final int FALL = 2;

    enum City {
        FIRST(250, -163, 270),
        HARBOR(1238, 130, 0);

        private final float x;
        private final float z;
        private final float heading;

        City(float x, float z, float heading) {
            this.x = x;
            this.z = z;
            this.heading = heading;
        }

        Place start() {
            return new Place("start", x, 0.2f, z, heading, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDroneThatIsLeftAloneGetsAway(City city) {
        Quester bot = meet(city, DRONE, 0);
        Vector3 thief = bot.goal().position();
        bot.bout.play(4);
        assertThat(thief.dst(bot.hero.position)).isGreaterThan(70);
        bot.bout.until(() -> !bot.has("quarry"));
        assertThat(bot.progress.number("drones")).isZero();
        assertThat(bot.counters()).doesNotContain("seconds");
    }

    @ParameterizedTest
    @CsvSource({"FIRST, 0", "HARBOR, 0", "FIRST, 6", "HARBOR, 6"})
    void oneThatIsChasedAndShotGivesUpItsLoot(City city, int wins) {
        Quester bot = meet(city, DRONE, wins);
        Entity thief = bot.goal();
        bot.repeat("the chase", 30, () -> !bot.has("quarry"), () -> bot.chase(thief));
        assertThat(bot.progress.number("drones")).isEqualTo(wins + 1);
    }

    @ParameterizedTest
    @CsvSource({"FIRST, 0", "HARBOR, 0", "FIRST, 6", "HARBOR, 6"})
    void websSlowARunawayCarUntilItSettles(City city, int wins) {
        Quester bot = meet(city, CAR, wins);
        Entity car = bot.goal();
        bot.repeat("a few webs", 30, () -> bot.counter("webs") >= 5, () -> bot.chase(car));
        assertThat(bot.referee.number(car, "pace")).isLessThan(0.9 * bot.referee.number(car, "top"));
        bot.repeat("the chase", 30, () -> !bot.has("quarry"), () -> bot.chase(car));
        assertThat(bot.progress.number("cars")).isEqualTo(wins + 1);
        assertThat(bot.told(Notice.Kind.SCORE)).contains("Safely down");
        assertSettles(bot, car);
    }

    @ParameterizedTest
    @EnumSource
    void aCarThatIsLeftAloneHitsNothingAndSettlesToo(City city) {
        Quester bot = meet(city, CAR, 6);
        Entity car = bot.goal();
        Hit hit = new Hit();
        bot.repeat("its run", 31, () -> !bot.has("quarry"), () -> {
            // He keeps pace high above it, so that it runs at full speed.
            bot.hero.position.set(car.position()).y += 55;
            bot.hero.velocity.setZero();
            Vector3 step = new Vector3(car.velocity()).scl(1 / 60f);
            assertThat(Playground.WORLD.sweep(car.position(), 2, 1.5f, step, Blockers.BODY, hit))
                    .as("it hit something at %s", car.position())
                    .isFalse();
            bot.bout.tick();
        });
        assertThat(bot.progress.number("cars")).isEqualTo(6);
        assertThat(bot.told(Notice.Kind.BANNER)).contains("It ran out of battery");
        assertSettles(bot, car);
    }

    @ParameterizedTest
    @CsvSource({"FIRST, 0", "HARBOR, 0", "FIRST, 6", "HARBOR, 6"})
    void someoneIsCaughtInTheAirAndSetDownOnTheStreet(City city, int wins) {
        Quester bot = meet(city, FALL, wins);
        Entity person = bot.goal();
        float ledge = person.position().y;
        approach(bot, person);
        bot.repeat("the catch", 10, () -> bot.player.carried != null || !bot.has("quarry"), () -> {
            float lead = person.position().dst(bot.hero.position) / 35;
            bot.makeFor(new Vector3(person.position()).mulAdd(person.velocity(), lead), 3, 15);
        });
        assertThat(bot.player.carried).isSameAs(person);
        assertThat(person.position().y).isBetween(4f, ledge + 2);
        assertThat(bot.progress.number("catches")).isEqualTo(wins);
        bot.goTo(bot.thing(city == City.FIRST ? "yard-east" : "beacon-docks"), () -> !bot.has("quarry"));
        assertThat(bot.progress.number("catches")).isEqualTo(wins + 1);
        assertThat(bot.player.carried).isNull();
        assertThat(person.position().y).isLessThan(4);
    }

    @ParameterizedTest
    @EnumSource
    void oneWhoIsMissedLandsSoftlyInGhostsNet(City city) {
        Quester bot = meet(city, FALL, 6);
        Entity person = bot.goal();
        approach(bot, person);
        bot.hero.velocity.setZero();
        bot.bout.pilot.move(0, 0);
        bot.bout.until(() -> person.position().y < 1);
        assertThat(person.velocity().y).isGreaterThan(-3);
        bot.bout.play(3);
        assertThat(person.position().y).isBetween(0f, 0.5f);
        assertThat(bot.told(Notice.Kind.BANNER)).contains("Ghost had a net ready");
        assertThat(bot.progress.number("catches")).isEqualTo(6);
    }

    @Test
    void oneWhomNobodyComesForClimbsBackInAndTheNextEventIsAnotherKind() {
        Quester bot = meet(City.FIRST, FALL, 0);
        Entity person = bot.goal();
        bot.bout.play(41);
        assertThat(person.present(bot.player)).isFalse();
        assertThat(bot.has("quarry")).isFalse();
        assertThat(bot.progress.number("events") % 3).isEqualTo(DRONE);
    }

    @Test
    void aRaceEndsAnEventAndLeavesNothingOfIt() {
        Quester bot = meet(City.FIRST, CAR, 0);
        bot.referee.raise("race_start", bot.player, bot.thing("race-avenue"), 0);
        bot.bout.play(1);
        assertThat(bot.has("quarry")).isFalse();
        assertThat(bot.counters()).isEmpty();
        assertThat(bot.goal()).isSameAs(bot.thing("race-avenue-0"));
    }

    @Test
    void everyBeatIsOpenAndEveryLedgeIsUnderfootWithAClearDrop() {
        Quester bot = new Quester(City.FIRST.start(), new Progress());
        Hit hit = new Hit();
        for (Thing from : bot.things("crossroads")) {
            Thing to = from.parent.parts.get((from.index + 1) % from.parent.parts.size());
            Vector3 base = new Vector3(from.position()).add(0, 8, 0);
            Vector3 leg = new Vector3(to.position()).sub(from.position());
            assertThat(Playground.WORLD.sweep(base, 4, 7, leg, Blockers.BODY, hit))
                    .as(from.plan.name())
                    .isFalse();
        }
        for (Thing ledge : bot.things("ledge")) {
            Vector3 point = new Vector3(ledge.position()).add(0, 0.1f, 0);
            assertThat(Playground.WORLD.ray(point, new Vector3(0, -0.2f, 0), Blockers.BODY, hit))
                    .as(ledge.plan.name())
                    .isTrue();
            point.mulAdd(Level.heading(ledge.heading, new Vector3()), 3.6f);
            assertThat(Playground.WORLD.sweep(point, 0.4f, 1, new Vector3(0, 1 - point.y, 0), Blockers.STRUCTURE, hit))
                    .as(ledge.plan.name())
                    .isFalse();
        }
    }

    /** Waits out the first minute with so many wins of each kind, and then runs on until the event whose turn it is. */
    private static Quester meet(City city, int turn, int wins) {
        Progress progress = new Progress();
        progress.set("events", turn);
        Stream.of("drones", "cars", "catches").forEach(kind -> progress.set(kind, wins));
        Quester bot = new Quester(city.start(), progress);
        bot.referee.raise("pinned", bot.player, null, 0);
        bot.hero.sheltered = true;
        bot.bout.play(59);
        assertThat(bot.has("quarry")).isFalse();
        bot.bout.play(1.1f).pilot.turn(city.heading - bot.bout.pilot.heading());
        bot.bout.pilot.move(0, 1);
        bot.bout.until(() -> bot.has("quarry")).pilot.move(0, 0);
        return bot;
    }

    private static void approach(Quester bot, Entity person) {
        bot.repeat(
                "getting there", 40, () -> !person.velocity().isZero(), () -> bot.makeFor(person.position(), 20, 15));
    }

    private static void assertSettles(Quester bot, Entity car) {
        bot.bout.pilot.move(0, 0);
        bot.bout.play(8);
        assertThat(car.velocity().len()).isLessThan(1);
        assertThat(car.position().y).isBetween(0f, 5.5f);
        assertThat(bot.counters()).doesNotContain("webs", "seconds");
    }
}
