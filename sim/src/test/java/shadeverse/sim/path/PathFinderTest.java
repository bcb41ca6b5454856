package shadeverse.sim.path;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

class PathFinderTest {
    private static final Plot PLOT = Plot.around(0, 0, 120, 120);

    private final Occupancy map = new Occupancy(PLOT);
    private final Trail trail = new Trail();

    private static Solid wall(float west, float east, float north, float south, float top) {
        return new Solid(Solid.Kind.BUILDING, west, -10, north, east, top, south);
    }

    private boolean crosses(Layer layer, int size) {
        return new PathFinder(map).find(layer, size, new Vector3(-20, 0, 20), new Vector3(-20, 0, -20), trail);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aFootprintPassesAGapAsWideAsItselfAndNoNarrower(int size) {
        map.add(PLOT.raised(Solid.Kind.GROUND, -10, 0));
        map.add(wall(-60, -15.1f, -1, 1, 3));
        map.add(wall(-15 + size * Occupancy.CELL + 0.1f, 60, -1, 1, 3));
        assertThat(crosses(Layer.GROUND, size)).isTrue();
        assertThat(crosses(Layer.GROUND, size + 1)).isFalse();
        assertThat(crosses(Layer.AIR, size + 1)).as("a flier passes over").isTrue();
    }

    @Test
    void boatsKeepToWaterAndWalkersToLand() {
        map.add(new Plot(-60, -60, 0, 60).raised(Solid.Kind.GROUND, -10, 0));
        assertThat(map.fits(Layer.GROUND, 1, -5, 0)).isTrue();
        assertThat(map.fits(Layer.GROUND, 1, 5, 0)).isFalse();
        assertThat(map.fits(Layer.WATER, 4, 6, 0)).isTrue();
        assertThat(map.fits(Layer.WATER, 4, 2, 0)).isFalse();
    }

    @Test
    void aWallThatIsBuiltAndTakenDownClosesAndOpensTheWay() {
        Solid dam = wall(-60, 60, -1, 1, 3);
        map.add(dam);
        map.add(dam);
        map.remove(dam);
        assertThat(crosses(Layer.WATER, 2)).isFalse();
        map.remove(dam);
        assertThat(crosses(Layer.WATER, 2)).isTrue();
    }

    @Property(tries = 100, seed = "7410")
    void noLegOfATrailCrossesABlockedCell(@ForAll long seed) {
        Random random = new Random(seed);
        Occupancy cluttered = new Occupancy(PLOT);
        for (int i = 0; i < 40; i++) {
            float x = random.nextFloat(-50, 50);
            float z = random.nextFloat(-30, 24);
            cluttered.add(wall(x, x + random.nextFloat(9), z, z + random.nextFloat(6), 20));
        }
        int size = random.nextInt(1, 5);
        Vector3 at = new Vector3(random.nextFloat(-40, 40), 0, 38);
        new PathFinder(cluttered).find(Layer.AIR, size, at, new Vector3(random.nextFloat(-40, 40), 0, -38), trail);
        assertThat(trail.finished()).isFalse();
        for (; !trail.finished(); trail.pass()) {
            Vector3 corner = new Vector3(trail.x(), 0, trail.z());
            for (float share = 0.0031f; share < 1; share += 0.01f) {
                Vector3 on = at.cpy().lerp(corner, share);
                assertThat(cluttered.fits(Layer.AIR, size, on.x, on.z)).isTrue();
            }
            at = corner;
        }
    }
}
