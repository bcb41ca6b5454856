package shadeverse.sim.harbor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Solid;

class HarborTest {
    private static final Harbor HARBOR = new Harbor(Realm.SEED);
    private static final List<Solid> MASSES = HARBOR.towers().stream()
            .flatMap(tower -> tower.body().masses().stream())
            .toList();

    @Test
    void everyIslandCanBeWalkedToFromTheMarket() {
        List<Plot> reached = new ArrayList<>(List.of(Canals.MARKET));
        for (int i = 0; i < reached.size(); i++) {
            Plot here = reached.get(i);
            for (Plot span : Canals.FOOTBRIDGES) {
                Canals.ISLANDS.stream()
                        .filter(island -> span.inset(-0.1f).overlaps(here)
                                && span.inset(-0.1f).overlaps(island))
                        .filter(island -> !reached.contains(island))
                        .forEach(reached::add);
            }
        }
        assertThat(reached).containsExactlyInAnyOrderElementsOf(Canals.ISLANDS);
    }

    @Test
    void towersStandOnLandAndNoStoreyOverhangs() {
        for (Tower tower : HARBOR.towers()) {
            List<Solid> masses = tower.body().masses();
            assertThat(Canals.ISLANDS).anyMatch(island -> island.holds(Plot.under(masses.get(0))));
            for (int i = 1; i < masses.size(); i++) {
                assertThat(Plot.under(masses.get(i - 1)).holds(Plot.under(masses.get(i))))
                        .isTrue();
                assertThat(masses.get(i).minY()).isEqualTo(masses.get(i - 1).maxY());
            }
        }
    }

    @Test
    void skybridgesEndOnWallsAndLeaveRoomToSwingUnder() {
        assertThat(HARBOR.skybridges()).hasSizeGreaterThan(5);
        for (Solid span : HARBOR.skybridges()) {
            Solid longer = Plot.under(span).inset(-0.1f).raised(span.kind(), span.minY(), span.maxY());
            assertThat(MASSES).filteredOn(longer::overlaps).hasSize(2);
            assertThat(span.minY()).isGreaterThan(45);
        }
    }

    @Test
    void signsComeInAllThreeNeonsAndNoneCutsAnother() {
        assertThat(HARBOR.signs()).extracting(Sign::neon).containsOnly(Neon.PINK, Neon.CYAN, Neon.LIME);
        for (Sign sign : HARBOR.signs()) {
            assertThat(HARBOR.signs())
                    .filteredOn(other -> other.box().overlaps(sign.box()))
                    .containsExactly(sign);
        }
    }

    @Test
    void aBoatThreeMetresTallFitsDownTheMiddleOfEveryCanal() {
        for (Plot span : Canals.FOOTBRIDGES) {
            Solid boat = Solid.standing(Solid.Kind.PROP, span.centreX(), StreetGrid.SEA_LEVEL, span.centreZ(), 4, 3, 4);
            assertThat(HARBOR.solids()).noneMatch(boat::overlaps);
        }
    }
}
