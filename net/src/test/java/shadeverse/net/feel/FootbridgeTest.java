package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Place;

class FootbridgeTest {
    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aRunnerCrossesFromTrailToTrailWithHisFeetOnTheDeck(int south) {
        float end = Footbridge.HALF_LENGTH + 2;
        Place trail = new Place("trail", Footbridge.X, StreetGrid.KERB_HEIGHT, -south * end, south > 0 ? 180 : 0, 0);
        Player player = new Player(Realm.generate(Realm.SEED).world(), trail).play(0.2f);

        player.forget().forward().until(hero -> hero.position.z * south > end);

        assertThat(player.stances()).containsExactly(Stance.GROUND);
        assertThat(player.history)
                .allSatisfy(
                        hero -> assertThat(hero.position.y).isCloseTo(Footbridge.deck(hero.position.z), within(0.15f)));
        assertThat(player.history).extracting(Player::levelSpeed).isSortedAccordingTo((a, b) -> a > b + 0.1f ? 1 : -1);
    }
}
