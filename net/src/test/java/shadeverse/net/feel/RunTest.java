package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.BOUNDS;
import static shadeverse.net.Playground.plain;
import static shadeverse.net.feel.Player.levelSpeed;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Solid;

class RunTest {
    @Test
    void aRunReaches22InAQuarterOfASecond() {
        Player player = Player.on(plain()).forward().play(0.25f);
        assertThat(levelSpeed(player.hero)).isCloseTo(22, within(0.01f));
        assertThat(levelSpeed(player.play(2).hero)).isCloseTo(22, within(0.01f));
    }

    @Test
    void theStickIsRelativeToTheCamera() {
        Player player = Player.on(plain()).turn(90).move(1, 0).play(1);
        assertThat(player.hero.velocity.z).isCloseTo(22, within(0.1f));
        assertThat(player.hero.facing.z).isCloseTo(1, within(0.01f));
    }

    @Test
    void speedAboveARunBleedsOffAndNeverSnaps() {
        Player player = Player.flying(plain(), 1, 0, 0, 44).forward().until(Stance.GROUND);
        assertThat(levelSpeed(player.play(0.25f).hero)).isGreaterThan(38);
        assertThat(levelSpeed(player.play(2).hero)).isCloseTo(22, within(0.01f));
    }

    @Test
    void stairsAreTakenAtARunUpAndDown() {
        Solid[] stairs = new Solid[8];
        for (int i = 0; i < stairs.length; i++) {
            stairs[i] = Solid.standing(Solid.Kind.GROUND, 0, 0, -20, 20, 0.2f * (i + 1), 12 - i);
        }
        Player player = Player.on(plain(stairs)).forward().play(0.25f).forget().play(2);
        assertThat(player.highest()).isCloseTo(1.6, within(0.01));
        assertThat(player.stances()).containsExactly(Stance.GROUND);
        assertThat(player.ticks()).allMatch(hero -> levelSpeed(hero) > 21.9f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f, -0.3f, 0.5f})
    void aLampPostIsSlippedPastAtFullSpeed(float offset) {
        Solid post = Solid.standing(Solid.Kind.POLE, offset, 0, -20, 0.3f, 8, 0.3f);
        Player player = Player.on(plain(post)).forward().play(0.25f).forget().play(2);
        assertThat(player.hero.position.z).isLessThan(-45);
        assertThat(player.ticks()).allMatch(hero -> levelSpeed(hero) > 21.9f);
    }

    @Test
    void aLampPostDoesNotHoldAHeroWhoStartsAgainstIt() {
        Solid post = Solid.standing(Solid.Kind.POLE, 0, 0, -0.56f, 0.3f, 8, 0.3f);
        assertThat(Player.on(plain(post)).forward().play(1).hero.position.z).isLessThan(-15);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.8f, 1.5f, 3.1f})
    void aCarOrABusIsVaultedWithoutBreakingStride(float height) {
        Solid car = Solid.standing(Solid.Kind.PROP, 0, 0, -20, 4.5f, height, 1.8f);
        Player player = Player.on(plain(car)).forward().play(0.25f).forget().play(2);
        assertThat(player.stances()).contains(Stance.VAULT).doesNotContain(Stance.WALL);
        assertThat(player.ticks()).allMatch(hero -> levelSpeed(hero) > 21.9f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 20, 45, 90, 200})
    void theEdgeOfTheWorldTurnsTheHeroWithoutStoppingHim(float heading) {
        Player player =
                Player.on(plain()).turn(heading).forward().play(1).forget().play(50);
        assertThat(player.ticks()
                        .mapToDouble(hero -> Math.max(Math.abs(hero.position.x), Math.abs(hero.position.z)))
                        .max()
                        .orElseThrow())
                .isBetween(BOUNDS.maxX() - 6.0, BOUNDS.maxX() - 0.5);
        assertThat(player.history.subList(0, Ticks.of(24))).allMatch(hero -> levelSpeed(hero) > 18);
    }
}
