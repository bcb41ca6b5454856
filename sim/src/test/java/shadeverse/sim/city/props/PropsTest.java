package shadeverse.sim.city.props;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import shadeverse.sim.city.City;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

class PropsTest {
    private static final float ROUNDING = 0.01f;

    static List<Long> seeds() {
        return List.of(City.SEED, 1L, 2L);
    }

    @Test
    void theSeedDecidesTheLayout() {
        assertThat(City.generate(5).props())
                .isEqualTo(City.generate(5).props())
                .isNotEqualTo(City.generate(6).props());
    }

    @Test
    void theShippedCityHasEveryKindOfProp() {
        assertThat(City.generate(City.SEED).props().stream().map(Prop::kind).distinct())
                .containsExactlyInAnyOrder(PropKind.values());
    }

    @Test
    void boxesTurnWithTheirProp() {
        List<Solid> boxes = new ArrayList<>();
        new Prop(PropKind.SHELTER, 10, 0, 20, 90, 1, 0).addSolids(boxes);

        Solid backWall = boxes.get(0);
        assertThat(backWall.maxX()).as("facing east, its back is to the west").isLessThan(10);
        assertThat(backWall.depth()).isEqualTo(4);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingStandsInALane(long seed) {
        List<Plot> lanes = new ArrayList<>();
        Plot ring = StreetGrid.ringRoad();
        for (StreetGrid.Street street : StreetGrid.EAST_WEST) {
            lanes.add(Plot.around(0, street.centre(), ring.width(), laneWidth(street)));
        }
        for (StreetGrid.Street street : StreetGrid.NORTH_SOUTH) {
            lanes.add(Plot.around(street.centre(), 0, laneWidth(street), ring.depth()));
        }
        Plot park = StreetGrid.parkBlock().kerb().inset(-ROUNDING);

        assertThat(City.generate(seed).props())
                .filteredOn(prop -> !park.holds(prop.footprint()))
                .filteredOn(prop -> lanes.stream().anyMatch(prop.footprint()::overlaps))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingStandsInsideABuilding(long seed) {
        City city = City.generate(seed);
        List<Solid> walls = city.solids().stream()
                .filter(solid -> solid.kind() == Solid.Kind.BUILDING)
                .toList();

        assertThat(city.props())
                .filteredOn(prop -> walls.stream()
                        .anyMatch(wall ->
                                wall.maxY() > prop.y() && Plot.under(wall).overlaps(prop.footprint())))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPropStandsWhollyOnARoofOrOnTheGround(long seed) {
        City city = City.generate(seed);
        // The park's ground is several boxes and a bowl.
        Plot park = StreetGrid.parkBlock().kerb().inset(-ROUNDING);
        assertThat(city.props())
                .filteredOn(prop -> park.holds(prop.footprint()))
                .allMatch(prop -> prop.y() == Math.max(StreetGrid.SEA_LEVEL, Lake.height(prop.x(), prop.z())));
        List<Solid> floors = city.solids().stream()
                .filter(solid -> solid.kind() == Solid.Kind.GROUND || solid.kind() == Solid.Kind.BUILDING)
                .toList();

        assertThat(city.props())
                .filteredOn(prop -> !park.holds(prop.footprint()))
                .filteredOn(prop -> floors.stream()
                        .noneMatch(floor -> floor.maxY() == prop.y()
                                && Plot.under(floor).holds(prop.footprint().inset(ROUNDING))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyStartHasElbowRoom(long seed) {
        City city = City.generate(seed);
        for (Place place : city.places()) {
            Plot room = Plot.around(place.x(), place.z(), 5, 5);
            assertThat(city.props())
                    .as(place.name())
                    .filteredOn(prop -> Math.abs(prop.y() - place.y()) < 1 && room.overlaps(prop.footprint()))
                    .isEmpty();
        }
    }

    private static float laneWidth(StreetGrid.Street street) {
        return 2 * (street.halfRoad() - Kerbside.PARKING - ROUNDING);
    }
}
