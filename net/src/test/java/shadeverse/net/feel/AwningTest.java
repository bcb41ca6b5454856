package shadeverse.net.feel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.net.Playground.WORLD;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import shadeverse.sim.city.City;
import shadeverse.sim.city.Frontage;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

class AwningTest {
    /** Over the north pavement of the avenue. */
    static List<Solid> awnings() {
        return City.generate(City.SEED).solids().stream()
                .filter(solid -> solid.minY() == Frontage.AWNING_HEM && solid.minZ() == -175 && solid.width() > 3)
                .limit(6)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("awnings")
    void aHeroLandsOnAnAwning(Solid awning) {
        Player player = new Player(WORLD, new Place("over", awning.centreX(), 5, awning.centreZ(), 0, 0)).play(1.5f);

        assertThat(player.hero.position.y).isCloseTo(awning.maxY(), within(0.05f));
    }

    @ParameterizedTest
    @MethodSource("awnings")
    void aRunUpAShopfrontGoesOnPastItsAwning(Solid awning) {
        Place door = new Place("under", awning.centreX(), StreetGrid.KERB_HEIGHT, awning.centreZ(), 0, 0);

        assertThat(new Player(WORLD, door).forward().play(2.5f).highest()).isGreaterThan(10);
    }
}
