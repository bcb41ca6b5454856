package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.BOUNDS;
import static shadeverse.net.Playground.plain;
import static shadeverse.net.feel.Player.levelSpeed;
import static shadeverse.sim.hero.Button.JUMP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

class GlideAndFlyTest {
    private static Player gliding() {
        return Player.at(plain(), 150).forward().play(0.2f).hold(JUMP, 0.3f).forget();
    }

    @ParameterizedTest
    @CsvSource({"0.167, AIR", "0.2, GLIDE"})
    void holdingJumpInTheAirFor180MillisecondsOpensTheGlide(float held, Stance stance) {
        assertThat(Player.at(plain(), 150).play(0.2f).hold(JUMP, held).hero.stance)
                .isEqualTo(stance);
    }

    @Test
    void fromTheGroundTheGlideOpensAtTheTopOfTheJump() {
        Player player = Player.on(plain()).press(JUMP).until(Stance.GLIDE);
        assertThat(player.hero.position.y).isCloseTo(4.5f, within(0.15f));
        assertThat(player.play(0.5f).stances()).doesNotContain(Stance.FLY);
    }

    @Test
    void aGlideStaysOnSinksAt4AndGainsUpTo32() {
        Player player = gliding().play(5);
        assertThat(player.stances()).containsExactly(Stance.GLIDE);
        assertThat(player.hero.velocity.y).isCloseTo(-4, within(0.01f));
        assertThat(levelSpeed(player.hero)).isCloseTo(32, within(0.01f));
    }

    @Test
    void aTapDropsOutOfAGlideWithAJump() {
        HeroState hero = gliding().play(1).tap(JUMP).hero;
        assertThat(hero.stance).isEqualTo(Stance.AIR);
        assertThat(hero.velocity.y).isEqualTo(24);
    }

    @Test
    void aFreshHoldWhileGlidingFliesAndItsReleaseGlides() {
        Player player = gliding().press(JUMP).play(1);
        assertThat(player.hero.stance).isEqualTo(Stance.FLY);
        assertThat(player.hero.velocity.y).isCloseTo(12, within(0.01f));
        assertThat(player.release(JUMP).tick().hero.stance).isEqualTo(Stance.GLIDE);
    }

    @Test
    void flightReaches44OnlyAfterFourSecondsStraight() {
        Player player = gliding().play(3).press(JUMP).until(Stance.FLY);
        assertThat(levelSpeed(player.play(3.5f).hero)).isLessThan(43);
        assertThat(levelSpeed(player.play(0.6f).hero)).isCloseTo(44, within(0.01f));
        assertThat(levelSpeed(player.play(1).hero)).isCloseTo(44, within(0.01f));
    }

    @Test
    void flightShedsSpeedInATurn() {
        Player player = gliding().press(JUMP).play(5).turn(90).until(hero -> Math.abs(hero.velocity.z) < 1);
        assertThat(levelSpeed(player.hero)).isLessThan(30);
    }

    @Test
    void flightLevelsOffUnderTheCeiling() {
        assertThat(gliding().press(JUMP).play(40).highest()).isBetween(BOUNDS.ceiling() - 6.0, BOUNDS.ceiling() - 2.0);
    }
}
