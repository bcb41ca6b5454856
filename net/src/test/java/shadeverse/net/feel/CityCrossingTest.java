package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.place;
import static shadeverse.net.feel.Player.slope;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;

/** Bots on the shipped city. They hold forward and use one button. */
class CityCrossingTest {
    /** The avenue's last facades. */
    private static final float WEST_END = -260;

    /** Street corners, as x and z: a route with eight turns. */
    private static final float[][] ROUTE = {
        {250, -160},
        {80, -160},
        {80, -80},
        {-200, -80},
        {-200, 80},
        {-80, 80},
        {-80, 160},
        {80, 160},
        {80, 80},
        {200, 80}
    };

    /** A bot turns for the next corner from this far before the last. */
    private static final float TURN_IN = 22;

    static Stream<Arguments> rhythms() {
        return Stream.of(0.6f, 0.7f, 0.8f, 0.9f, 1f)
                .flatMap(hold -> Stream.of(0.1f, 0.2f, 0.3f, 0.4f).map(gap -> Arguments.of(hold, gap)));
    }

    @ParameterizedTest(name = "hold {0} s, let go {1} s")
    @MethodSource("rhythms")
    void aSteadyRhythmCrossesTheCityAt34WithoutTouchingIt(float hold, float gap) {
        Player player = cross(rhythm(hold, gap));
        assertThat(crossingSpeed(player)).isGreaterThanOrEqualTo(34);
        assertThat(player.stances()).containsOnly(Stance.SWING, Stance.AIR);
        assertThat(player.history.subList(5, player.history.size())).allMatch(hero -> hero.clearance > 0.05f);
    }

    @Test
    void goodTimingIsClearlyFasterThanHoldingOnOrSnatching() {
        float good = crossingSpeed(cross(releasingAt(12)));
        assertThat(good).isGreaterThan(1.3f * crossingSpeed(cross(releasingAt(60))));
        assertThat(good).isGreaterThan(1.15f * crossingSpeed(cross(rhythm(0.3f, 0.3f))));
    }

    @ParameterizedTest
    @ValueSource(floats = {-12, 12})
    void aCameraThatIsALittleOffStillSwingsDownTheAvenue(float degrees) {
        Player player = new Player(WORLD, place("street")).turn(degrees).forward();
        Consumer<Player> bot = releasingAt(15);
        player.until(hero -> {
            bot.accept(player);
            return hero.position.x < 0;
        });
        assertThat(player.stances()).doesNotContain(Stance.WALL);
        assertThat(player.hero.position.z).isCloseTo(place("street").z(), within(15f));
    }

    @Test
    void throughStreetsWithCornersGoodSwingingBeatsFlying() {
        Player swinger = followRoute(releasingAt(12));
        Player flyer = followRoute(CityCrossingTest::flyBetweenTheBuildings);
        assertThat(flyer.stances()).contains(Stance.FLY).doesNotContain(Stance.WALL);
        assertThat(swinger.seconds()).isLessThan(0.9f * flyer.seconds());
    }

    private static Player cross(Consumer<Player> bot) {
        Player player = new Player(WORLD, place("street")).forward();
        bot.accept(player);
        return player.until(hero -> {
            bot.accept(player);
            return hero.position.x < WEST_END;
        });
    }

    private static float crossingSpeed(Player player) {
        return (place("street").x() - player.hero.position.x) / player.seconds();
    }

    private static Player followRoute(Consumer<Player> bot) {
        Player player = new Player(WORLD, new Place("start", ROUTE[0][0], 0, ROUTE[0][1], 270, 0)).forward();
        for (float[] corner : ROUTE) {
            player.until(hero -> {
                Vector2 way = new Vector2(hero.position.z - corner[1], corner[0] - hero.position.x);
                float turn = (way.angleDeg() - player.pilot.heading() + 900) % 360 - 180;
                bot.accept(player.turn(way.len() < TURN_IN ? 0 : MathUtils.clamp(turn, -5, 5)));
                return way.len() < TURN_IN;
            });
        }
        return player;
    }

    /** Blind: it knows only the clock. */
    static Consumer<Player> rhythm(float hold, float gap) {
        return player -> setWeb(player, player.history.size() % Ticks.of(hold + gap) < Ticks.of(hold));
    }

    /** Lets go when the arc climbs this steeply, and webs again near the top of the flight. */
    static Consumer<Player> releasingAt(float degrees) {
        return player -> {
            HeroState hero = player.hero;
            boolean pastPivot = hero.pivot.cpy().sub(hero.position).dot(hero.facing) < 0;
            boolean spent = pastPivot && (slope(hero) >= degrees || hero.velocity.len() < 12);
            setWeb(
                    player,
                    switch (hero.stance) {
                        case SWING -> !spent || hero.stanceSeconds() < 0.25f;
                        case AIR -> hero.velocity.y < 6 && hero.stanceTicks > 5;
                        default -> hero.stanceTicks % 10 > 0;
                    });
        };
    }

    private static void flyBetweenTheBuildings(Player player) {
        HeroState hero = player.hero;
        if (hero.stance == Stance.GROUND
                || (hero.stance == Stance.GLIDE && hero.stanceTicks > 1 && hero.position.y < 20)) {
            player.press(JUMP);
        } else if (hero.stance == Stance.GLIDE || hero.position.y > 25) {
            player.release(JUMP);
        }
    }

    private static void setWeb(Player player, boolean down) {
        if (down) {
            player.press(WEB);
        } else {
            player.release(WEB);
        }
    }
}
