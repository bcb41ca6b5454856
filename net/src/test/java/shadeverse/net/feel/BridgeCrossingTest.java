package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.feel.CityCrossingTest.releasingAt;
import static shadeverse.net.feel.CityCrossingTest.rhythm;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.RealmWorld;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Vehicles;
import shadeverse.sim.world.World;

/** The bots that cross the city, on the bridge and in the harbor, with no traffic. */
class BridgeCrossingTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final World WORLD = new RealmWorld(REALM.solids(), REALM.terrain(), Vehicles.NONE, REALM.bounds());

    @ParameterizedTest(name = "hold {0} s, let go {1} s")
    @MethodSource("shadeverse.net.feel.CityCrossingTest#rhythms")
    void aSteadyRhythmCrossesTheBridgeAt34WithoutTouchingIt(float hold, float gap) {
        assertFliesAcross(Bridge.WEST - 15, Bridge.EAST, 0, rhythm(hold, gap), 34);
        assertFliesAcross(Bridge.EAST + 10, Bridge.WEST, 0, rhythm(hold, gap), 34);
    }

    @ParameterizedTest
    @ValueSource(floats = {-6, 0, 6})
    void goodTimingCarriesAHeroFromTheFirstCityToThePagoda(float z) {
        assertFliesAcross(Bridge.WEST - 15, 1385, z, releasingAt(12), 38);
    }

    @ParameterizedTest
    @CsvSource({"1238, -165, 180", "1316, -165, 180", "1316, 165, 0", "1170, -89, 90", "1455, 89, 270"})
    void eachCanalCanBeSwungAlong(float x, float z, float heading) {
        Player player = new Player(WORLD, new Place("canal", x, 20, z, heading, 0)).forward();
        Consumer<Player> bot = releasingAt(12);
        player.until(hero -> {
            bot.accept(player);
            return hero.position.dst(x, hero.position.y, z) > 230 || hero.position.y < 0;
        });
        assertThat(player.stances()).containsOnly(Stance.SWING, Stance.AIR);
        assertThat(player.hero.position.y).isPositive();
        assertThat(230 / player.seconds()).isGreaterThan(30);
    }

    @Test
    void aRunnerGoesOverBothRampsWithoutLeavingTheRoadOrSlowing() {
        Player player = new Player(WORLD, new Place("street", 270, 0, 0, 90, 0))
                .forward()
                .play(0.5f)
                .forget();
        player.until(hero -> hero.position.x > Bridge.EAST + 15);
        assertThat(player.stances()).containsOnly(Stance.GROUND);
        assertThat(player.history).allMatch(hero -> Player.levelSpeed(hero) > 21);
        assertThat(player.highest()).isBetween(Bridge.DECK_TOP - 0.1, Bridge.DECK_TOP + 0.1);
    }

    private static void assertFliesAcross(float from, float to, float z, Consumer<Player> bot, float speed) {
        float way = Math.signum(to - from);
        Player player = new Player(WORLD, new Place("foot", from, 0.16f, z, 180 - 90 * way, 0)).forward();
        player.until(hero -> {
            bot.accept(player);
            return (hero.position.x - to) * way > 0 || hero.position.y < -1;
        });
        assertThat(player.history.subList(15, player.history.size()))
                .filteredOn(hero -> (hero.stance != Stance.SWING && hero.stance != Stance.AIR) || hero.position.y < 0)
                .extracting(hero -> hero.stance + " at " + hero.position)
                .isEmpty();
        assertThat(Math.abs(to - from) / player.seconds()).isGreaterThan(speed);
    }
}
