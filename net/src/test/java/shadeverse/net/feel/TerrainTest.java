package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.land;
import static shadeverse.net.feel.Player.levelSpeed;
import static shadeverse.sim.hero.Button.WEB;

import com.badlogic.gdx.math.MathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.realm.HeightPatch;
import shadeverse.sim.world.World;

class TerrainTest {
    private static final HeightPatch.Heights HILLS =
            (x, z) -> 10 + 5 * MathUtils.sin(z / 9) + 3 * MathUtils.sin(x / 7 + z / 17);

    /** Level ground, then from 20 m north a ragged face of this slope up to a plateau 40 m high. */
    private static World cliff(float slope) {
        return land((x, z) -> MathUtils.clamp(-slope * (z + 20 + 2 * MathUtils.sin(x / 5)), 0, 40));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 37, 90, 200, 315})
    void aRunOverHillsKeepsItsSpeedAndItsFeetOnTheGround(float heading) {
        Player player = Player.at(land(HILLS), 10.01f).turn(heading).forward();
        player.play(0.5f).forget().play(5);
        assertThat(player.stances()).containsExactly(Stance.GROUND);
        assertThat(player.highest() - player.lowest()).isGreaterThan(4);
        assertThat(player.history).allSatisfy(hero -> {
            assertThat(levelSpeed(hero)).isCloseTo(22, within(0.2f));
            assertThat(hero.position.y).isCloseTo(HILLS.at(hero.position.x, hero.position.z), within(0.12f));
        });
        for (int i = 1; i < player.history.size(); i++) {
            assertThat(player.history.get(i).position.dst(player.history.get(i - 1).position))
                    .isBetween(0.33f, 0.5f);
        }
    }

    @Test
    void heStandsStillWhereHeLandsOnASlope() {
        Player player = Player.at(land((x, z) -> 20 + x * 0.8f), 40).play(3);
        assertThat(player.hero.stance).isEqualTo(Stance.GROUND);
        assertThat(player.hero.position.dst(0, 20, 0)).isLessThan(0.02f);
    }

    @ParameterizedTest
    @ValueSource(floats = {1.5f, 1.8f, 2.5f, 5, 20})
    void aCliffIsRunUpLikeAWall(float slope) {
        Player player = Player.at(cliff(slope), 0.01f).forward();
        player.until(hero -> hero.stance == Stance.GROUND && hero.position.y > 39.9f);
        assertThat(player.seconds()).isLessThan(5);
    }

    @Test
    void aFallOntoACliffSlidesToItsFoot() {
        Player player = Player.at(land((x, z) -> Math.max(0, 30 - 4 * z)), 33).until(Stance.GROUND);
        assertThat(player.hero.position.y).isLessThan(1);
        assertThat(player.seconds()).isLessThan(2);
    }

    @Test
    void aCrackTooNarrowToStandInCanBeClimbedOutOf() {
        Player player = Player.at(land((x, z) -> Math.min(20, 5 * Math.abs(z))), 10);
        player.play(2).forward().until(hero -> hero.stance == Stance.GROUND && hero.position.y > 19.9f);
        assertThat(player.seconds()).isLessThan(6);
    }

    @Test
    void aCliffTakesAWebOnItsFace() {
        Player player = Player.at(land((x, z) -> MathUtils.clamp(4 * (x - 12), 0, 40)), 0.01f);
        player.forward().press(WEB).tick();
        assertThat(player.hero.stance).isEqualTo(Stance.SWING);
        assertThat(player.hero.anchorPoint.y)
                .isGreaterThan(8)
                .isCloseTo(4 * (player.hero.anchorPoint.x - 12), within(0.01f));
    }
}
