package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.sim.city.StreetGrid.SEA_LEVEL;
import static shadeverse.sim.life.Scene.REALM;
import static shadeverse.sim.life.Scene.at;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class WildlifeTest {
    private static final List<Herd> HERDS = new Wildlife(REALM.seed()).herds();

    @Test
    void animalsKeepToTheirRangeAndTheirElementAndOutOfSolids() {
        for (Herd herd : HERDS) {
            for (Roamer animal : herd.members()) {
                for (double seconds = 0; seconds < 110; seconds += 0.5) {
                    Spot spot = at(animal, seconds);
                    assertThat(herd.range().contains(spot.x, spot.z)).isTrue();
                    assertThat(spot.y)
                            .as("in %s", herd.range())
                            .isGreaterThan(REALM.terrain().height(spot.x, spot.z) + 1);
                    assertThat(Scene.within(spot.x, spot.z, 0.6f, spot.y - 0.4f, spot.y + 0.4f))
                            .isEmpty();
                    if (animal.kind() == RoamerKind.FISH) {
                        assertThat(spot.y).isLessThan(SEA_LEVEL - 1.5f);
                    }
                }
            }
        }
    }

    @Test
    void theWhaleDivesDeepAndBlowsOnlyAtTheSurface() {
        Roamer whale = Wildlife.WHALE;
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        DoubleSummaryStatistics blowing = new DoubleSummaryStatistics();
        for (double seconds = 0; seconds < Wildlife.BREATH_SECONDS; seconds += 0.1) {
            Spot spot = at(whale, seconds);
            all.accept(spot.y);
            if (spot.effort > 0) {
                blowing.accept(spot.y);
            }
        }
        assertThat(all.getMin()).isLessThan(SEA_LEVEL - 10);
        assertThat(blowing.getMin()).isBetween(SEA_LEVEL - 1.4, (double) SEA_LEVEL);
    }
}
