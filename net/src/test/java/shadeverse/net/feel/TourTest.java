package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.Playground.REALM;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.place;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.Vector2;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;

/** A bot with a player's controls flies from the street to every place, drops onto it, and looks for an anchor. */
class TourTest {
    /** Above every tower. */
    private static final float CRUISE = 240;

    private static final float ARRIVED = 3;

    static Stream<String> places() {
        return REALM.places().stream().map(Place::name);
    }

    @ParameterizedTest
    @MethodSource("places")
    void aBotGetsThereFromTheStreetAndOnLandFindsAnAnchor(String name) {
        Place goal = place(name);
        Player bot = new Player(WORLD, place("street"));
        flyOver(bot, goal);
        dropOnto(bot, goal);
        boolean wet = new Player(WORLD, goal).hero.stance == Stance.SWIM;
        assertThat(bot.hero.stance == Stance.SWIM).isEqualTo(wet);
        for (int turn = 0; turn < 8 && !wet && !bot.hero.webbed; turn++) {
            bot.move(0, 0).release(WEB).turn(45).tick().press(WEB).tick();
        }
        assertThat(wet || bot.hero.webbed).as("an anchor is in reach").isTrue();
    }

    @ParameterizedTest
    @MethodSource("places")
    void aHeroLeftAloneThereStaysThere(String name) {
        Place place = place(name);
        Player player = new Player(WORLD, place).play(20);
        assertThat(player.stances()).containsAnyOf(Stance.GROUND, Stance.SWIM).hasSize(1);
        assertThat(distance(player.hero, place)).isLessThan(0.1f);
    }

    private static void flyOver(Player bot, Place goal) {
        bot.forward().press(JUMP).until(Stance.GLIDE).release(JUMP).tick().press(JUMP);
        bot.until(hero -> hero.position.y > 100).until(hero -> {
            face(bot, goal);
            return hero.position.y > CRUISE;
        });
        bot.until(hero -> {
            face(bot, goal);
            return distance(hero, goal) < 25;
        });
        bot.release(JUMP).tick().tap(JUMP);
    }

    private static void dropOnto(Player bot, Place goal) {
        bot.until(hero -> {
            face(bot, goal);
            bot.move(0, Math.min(1, 0.06f + distance(hero, goal) / 8));
            if (hero.stance == Stance.SWIM && hero.position.y > goal.y() + ARRIVED / 2) {
                bot.press(DODGE);
            } else {
                bot.release(DODGE);
            }
            return hero.stance.isAtRest()
                    && hero.stance != Stance.WALL
                    && hero.position.dst(goal.x(), goal.y(), goal.z()) < ARRIVED;
        });
    }

    private static void face(Player bot, Place goal) {
        Vector2 way = new Vector2(bot.hero.position.z - goal.z(), goal.x() - bot.hero.position.x);
        bot.turn(way.angleDeg() - bot.pilot.heading());
    }

    private static float distance(HeroState hero, Place place) {
        return Vector2.dst(hero.position.x, hero.position.z, place.x(), place.z());
    }
}
