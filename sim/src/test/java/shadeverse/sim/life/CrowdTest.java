package shadeverse.sim.life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.sim.life.Scene.REALM;
import static shadeverse.sim.life.Scene.at;

import com.badlogic.gdx.math.Vector2;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Solid;

class CrowdTest {
    private static final List<Herd> HERDS = planned();
    private static final List<Roamer> WALKERS =
            HERDS.stream().flatMap(herd -> herd.members().stream()).toList();

    private static List<Herd> planned() {
        Crowd crowd = new Crowd(REALM);
        crowd.slices().forEach(Runnable::run);
        return crowd.herds();
    }

    @Test
    void overAThousandPeopleWalkTheCityAndSomeAreInThePark() {
        assertThat(WALKERS).filteredOn(walker -> at(walker, 0).x < 305).hasSizeGreaterThan(1000);
        assertThat(WALKERS)
                .filteredOn(walker -> StreetGrid.parkBlock().lots().contains(at(walker, 0).x, at(walker, 0).z))
                .hasSizeGreaterThan(30);
    }

    /** In a minute each walker covers the ground up to the next. */
    @Test
    void everyoneHasGroundUnderfootAndWalksThroughNothing() {
        Set<String> faults = new TreeSet<>();
        for (Herd herd : HERDS) {
            for (Roamer walker : herd.members()) {
                for (double seconds = 0; seconds < 60; seconds += 0.3) {
                    Spot spot = at(walker, seconds);
                    for (Solid solid : Scene.within(spot.x, spot.z, 0.15f, spot.y + 0.25f, spot.y + 1.8f)) {
                        faults.add("through " + solid);
                    }
                    boolean paved = !Scene.within(spot.x, spot.z, 0.01f, spot.y - 0.14f, spot.y)
                            .isEmpty();
                    boolean onLand = Math.abs(REALM.terrain().height(spot.x, spot.z) - spot.y) < 0.14f;
                    if (!(paved || onLand) || !herd.range().contains(spot.x, spot.z)) {
                        faults.add("astray near " + Math.round(spot.x / 5) * 5 + ", " + Math.round(spot.z / 5) * 5);
                    }
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aStrideOfTheLegsIsAStrideOverTheGround() {
        double walked = 0;
        double stepped = 0;
        for (Roamer walker : WALKERS) {
            Spot from = at(walker, 100_000);
            Spot to = at(walker, 100_000.1);
            walked += Vector2.dst(from.x, from.z, to.x, to.z);
            stepped += (to.phase - from.phase + 1) % 1 * Crowd.STRIDE * walker.scale();
        }
        assertThat(walked / WALKERS.size() / 0.1).isBetween(1.1, 1.6);
        assertThat(stepped / walked).isCloseTo(1, within(0.01));
    }

    @Test
    void theSameSeedAndTimeGiveTheSameCrowd() {
        List<Roamer> again =
                planned().stream().flatMap(herd -> herd.members().stream()).toList();
        for (int i = 0; i < WALKERS.size(); i += 7) {
            assertThat(at(again.get(i), 77.7)).usingRecursiveComparison().isEqualTo(at(WALKERS.get(i), 77.7));
        }
    }
}
