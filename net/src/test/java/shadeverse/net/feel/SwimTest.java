package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.WORLD;
import static shadeverse.net.Playground.land;
import static shadeverse.net.Playground.place;
import static shadeverse.net.feel.Player.levelSpeed;
import static shadeverse.sim.hero.Button.DODGE;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

class SwimTest {
    private static final float FLOATING = StreetGrid.SEA_LEVEL - HeroState.FLOATING_DEPTH;

    private static Player atSea() {
        return new Player(WORLD, place("sea"));
    }

    private static Player afloat(World world) {
        return Player.at(world, FLOATING).play(1).forget();
    }

    private static Player underWater() {
        return new Player(WORLD, new Place("deep", 40, -20, 470, 0, 0));
    }

    @Test
    void heSwimsAtNineAndAHalfOnTheSurfaceAndSevenBelowIt() {
        assertThat(levelSpeed(atSea().forward().play(2).hero)).isCloseTo(9.5f, within(0.05f));
        assertThat(underWater().forward().play(2).hero.velocity.len()).isCloseTo(7, within(0.05f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void heRidesTheSwellWithHisHeadOut(float stick) {
        Player player = atSea().move(0, stick).play(1).forget().play(12);
        assertThat(player.highest() - player.lowest()).isGreaterThan(0.8);
        assertThat(player.stances()).containsExactly(Stance.SWIM);
        assertThat(player.history).allMatch(hero -> Math.abs(hero.depth - HeroState.FLOATING_DEPTH) < 0.25f);
    }

    @Test
    void aLongFallSplashesOnceCarriesHimDeepAndHeBobsUp() {
        Player player = new Player(WORLD, new Place("sky", 40, 60, 470, 0, 0)).play(8);
        assertThat(player.happenings()).containsExactly(Event.Kind.SPLASH);
        assertThat(player.lowest()).isBetween(-18.0, -10.0);
        assertThat(player.hero.depth).isCloseTo(HeroState.FLOATING_DEPTH, within(0.25f));
    }

    @Test
    void lookingDownDivesAndLookingUpSurfaces() {
        Player player = atSea().forward();
        player.pilot.tilt(-45);
        assertThat(player.play(3).hero.depth).isGreaterThan(10);
        player.pilot.tilt(45);
        player.until(hero -> !hero.diving).play(2);
        assertThat(player.hero.depth).isCloseTo(HeroState.FLOATING_DEPTH, within(0.25f));
    }

    @Test
    void theDiveButtonTakesHimDownAndHeStaysThere() {
        Player player = atSea().hold(DODGE, 2).play(2).forget().play(10);
        assertThat(player.hero.depth).isGreaterThan(10);
        assertThat(player.highest() - player.lowest()).isLessThan(0.01);
    }

    @Test
    void aLeapClearsTheWaterByAsMuchAsAJumpClearsTheGround() {
        Player player = afloat(land((x, z) -> -5)).tap(JUMP).until(Stance.SWIM);
        assertThat(player.highest() - StreetGrid.SEA_LEVEL).isCloseTo(4.5, within(0.3));
        assertThat(player.happenings()).containsExactly(Event.Kind.JUMP, Event.Kind.BREACH, Event.Kind.SPLASH);
    }

    @Test
    void holdingJumpInTheDeepSwimsUpAndLeapsOut() {
        Player player = underWater().press(JUMP).until(Stance.AIR);
        assertThat(player.seconds()).isLessThan(3);
        player.until(hero -> hero.depth == 0);
    }

    @Test
    void flightStartsFromTheWater() {
        Player player = atSea().forward().press(JUMP).until(Stance.GLIDE);
        player.release(JUMP).tick().press(JUMP).play(3);
        assertThat(player.hero.stance).isEqualTo(Stance.FLY);
        assertThat(player.hero.position.y).isGreaterThan(20);
    }

    @Test
    void aSwingAndASpringStartFromTheWater() {
        World harbor = land((x, z) -> -8, new Solid(Solid.Kind.BUILDING, 10, -8, -70, 30, 60, -20));
        Player swinger = afloat(harbor).forward().press(WEB).play(1);
        assertThat(swinger.stances()).containsExactly(Stance.SWING);
        assertThat(swinger.hero.position.y).isGreaterThan(3);
        Player springer = afloat(harbor).forward().tap(WEB).play(0.5f);
        assertThat(springer.stances()).containsExactly(Stance.SWING, Stance.SPRING);
        assertThat(springer.hero.position.y).isGreaterThan(5);
    }

    @Test
    void aWebHeldDeepUnderWaterAttachesOnlyOnceHeHasRisenToTheSurface() {
        World harbor = land((x, z) -> -12, new Solid(Solid.Kind.BUILDING, 10, -12, -70, 30, 60, -20));
        Player diver = Player.at(harbor, FLOATING - HeroState.HEIGHT).press(WEB).play(0.5f);
        assertThat(diver.stances()).containsExactly(Stance.SWIM);
        assertThat(diver.press(JUMP).play(1).stances()).containsAnyOf(Stance.SWING, Stance.SPRING);
    }

    @Test
    void swimmingAtTheQuayClimbsIt() {
        Player player = new Player(WORLD, new Place("off the quay", 20, FLOATING, 275, 0, 0));
        player.forward().until(Stance.GROUND);
        assertThat(player.seconds()).isLessThan(3);
        assertThat(player.hero.position.y).isGreaterThanOrEqualTo(0);
    }

    @Test
    void heWadesUpABeachAndSwimsOffItAgain() {
        Player player = afloat(land((x, z) -> -5 - z / 8)).forward().until(hero -> hero.position.y > 0);
        assertThat(player.stances()).containsExactly(Stance.SWIM, Stance.GROUND);
        player.turn(180).forget().until(hero -> hero.position.z > 0);
        assertThat(player.stances()).containsExactly(Stance.GROUND, Stance.SWIM);
    }

    @Test
    void heClimbsACliffOutOfTheSea() {
        World cliff = land((x, z) -> Math.max(-8, Math.min(20, -4 * (z + 12))));
        Player player = afloat(cliff).forward().until(hero -> hero.stance == Stance.GROUND);
        assertThat(player.hero.position.y).isCloseTo(20, within(0.05f));
        assertThat(player.seconds()).isLessThan(4.5f);
    }
}
