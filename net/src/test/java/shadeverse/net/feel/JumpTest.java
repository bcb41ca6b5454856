package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.building;
import static shadeverse.net.Playground.plain;
import static shadeverse.sim.hero.Button.JUMP;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.World;

class JumpTest {
    private static final World ROOF = plain(building(-10, 10, -10, 10, 30));

    @Test
    void aJumpLeavesAt24PeaksAtFourAndAHalfMetresAndLandsAfterThreeQuartersOfASecond() {
        Player player = Player.on(plain()).press(JUMP).tick().release(JUMP);
        assertThat(player.hero.velocity.y).isEqualTo(24);
        player.forget().until(hero -> hero.velocity.y < 0.01f);
        assertThat(player.seconds()).isCloseTo(0.39f, within(0.02f));
        assertThat(player.hero.position.y).isCloseTo(4.5f, within(0.15f));
        assertThat(player.until(Stance.GROUND).seconds()).isCloseTo(0.74f, within(0.02f));
    }

    @Test
    void thereIsOneDoubleJumpUntilTheNextLanding() {
        Player player = Player.on(plain())
                .tap(JUMP)
                .play(0.3f)
                .tap(JUMP)
                .play(0.3f)
                .tap(JUMP)
                .until(Stance.GROUND);
        assertThat(player.happenings()).containsExactly(Event.Kind.JUMP, Event.Kind.DOUBLE_JUMP, Event.Kind.LAND);
        assertThat(player.highest()).isCloseTo(9, within(0.3));
        assertThat(player.forget().tap(JUMP).tap(JUMP).happenings()).endsWith(Event.Kind.DOUBLE_JUMP);
    }

    @ParameterizedTest
    @CsvSource({"0.08, JUMP", "0.13, DOUBLE_JUMP"})
    void aJumpJustPastAnEdgeIsStillAJumpFromTheGround(float late, Event.Kind jump) {
        Player player =
                Player.at(ROOF, 30).forward().until(Stance.AIR).play(late).tap(JUMP);
        assertThat(player.happenings()).containsExactly(jump);
    }

    @ParameterizedTest
    @CsvSource({"0.1, true", "0.2, false"})
    void aPressJustBeforeLandingJumpsOnLanding(float early, boolean jumps) {
        Player player = Player.on(plain()).tap(JUMP).tap(JUMP);
        player.until(hero -> hero.secondsToLand <= early).forget().tap(JUMP).play(0.3f);
        assertThat(player.happenings().contains(Event.Kind.JUMP)).isEqualTo(jumps);
    }

    @Test
    void theHeroKnowsWhenHeWillLand() {
        Player player = Player.at(plain(), 20).play(0.1f);
        float foretold = player.hero.secondsToLand;
        assertThat(player.forget().until(Stance.GROUND).seconds()).isCloseTo(foretold, within(0.03f));
    }

    @Test
    void aFallCapsAt60AndItsHardLandingBlocksNothing() {
        Player player = Player.at(plain(), 200).until(Stance.AIR).until(Stance.GROUND);
        assertThat(player.events).singleElement().satisfies(landing -> {
            assertThat(landing.kind()).isEqualTo(Event.Kind.HARD_LAND);
            assertThat(landing.amount()).isCloseTo(60, within(0.01f));
        });
        assertThat(player.press(JUMP).tick().hero.velocity.y).isEqualTo(24);
    }
}
