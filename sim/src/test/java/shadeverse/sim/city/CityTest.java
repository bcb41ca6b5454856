package shadeverse.sim.city;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import shadeverse.sim.world.Solid;

class CityTest {
    private static final List<Building> BUILDINGS = City.generate(City.SEED).buildings();

    @Test
    void atLeast170BuildingsStandFrom28To150MetresTall() {
        assertThat(BUILDINGS).hasSizeGreaterThanOrEqualTo(170);
        assertThat(BUILDINGS)
                .allSatisfy(building -> assertThat(building.top().maxY()).isBetween(28f, 150f));
    }

    @Test
    void allSixFamiliesAreCommon() {
        for (Family family : Family.values()) {
            assertThat(BUILDINGS)
                    .filteredOn(building -> building.family() == family)
                    .hasSizeGreaterThan(7);
        }
    }

    @Test
    void theRoofsAlongTheOpenSeaComeInManyHeights() {
        assertThat(BUILDINGS.stream()
                        .filter(building -> Waterfront.facesOpenSea(Plot.under(building.base())))
                        .map(building -> building.top().maxY())
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(8);
    }

    @Test
    void threeDifferentLandmarksGiveSomethingToSteerBy() {
        assertThat(BUILDINGS.stream().map(Building::crown).filter(Crown::marksLandmark))
                .containsExactlyInAnyOrder(Crown.SPIRE, Crown.CLOCK, Crown.HALO);
    }

    @Test
    void theSameSeedGivesTheSameCityAndAnotherSeedDoesNot() {
        assertThat(City.generate(City.SEED).buildings()).isEqualTo(BUILDINGS);
        assertThat(City.generate(City.SEED + 1).buildings()).isNotEqualTo(BUILDINGS);
    }

    /** Occlusion culling takes every mass to be solid down to the ground. */
    @Property(tries = 12, seed = "7410")
    void everyMassRestsWhollyOnALowerOne(@ForAll long seed) {
        for (Building building : City.generate(seed).buildings()) {
            for (Solid mass : building.masses()) {
                assertThat(Math.min(Math.min(mass.width(), mass.depth()), mass.height()))
                        .isGreaterThan(3);
                assertThat(mass.minY() == 0 || building.masses().stream().anyMatch(lower -> carries(lower, mass)))
                        .as("%s of %s", mass, building)
                        .isTrue();
            }
        }
    }

    private static boolean carries(Solid lower, Solid upper) {
        Plot under = Plot.under(lower);
        return lower.maxY() == upper.minY()
                && under.contains(upper.minX(), upper.minZ())
                && under.contains(upper.maxX(), upper.maxZ());
    }
}
