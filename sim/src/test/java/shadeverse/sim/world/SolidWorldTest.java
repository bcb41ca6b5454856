package shadeverse.sim.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolidWorldTest {
    private static final Bounds BOUNDS = new Bounds(-100, -100, 100, 100, 100);

    private final Hit hit = new Hit();

    private static World ofOne(Solid.Kind kind) {
        return new SolidWorld(List.of(new Solid(kind, 10, 0, -40, 20, 30, 40)), BOUNDS);
    }

    @Test
    void aBoxStopsJustShortOfAWallAndCanThenSlideAlongItOrLeave() {
        World world = ofOne(Solid.Kind.BUILDING);
        Vector3 base = new Vector3();
        assertThat(world.sweep(base, 1, 2, new Vector3(90, 0, 0), Blockers.BODY, hit))
                .isTrue();
        base.x = 90 * hit.fraction;
        assertThat(base.x).isLessThan(9).isCloseTo(9, within(0.01f));
        assertThat(hit.normal).isEqualTo(new Vector3(-1, 0, 0));
        assertThat(world.sweep(base, 1, 2, new Vector3(0, 5, 30), Blockers.BODY, hit))
                .isFalse();
        assertThat(world.sweep(base, 1, 2, new Vector3(-1, 0, 0), Blockers.BODY, hit))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "POLE, BODY, true",
        "POLE, SIGHT, false",
        "PROP, SIGHT, true",
        "PROP, STRUCTURE, false",
        "FOLIAGE, BODY, false"
    })
    void whatBlocksDependsOnWhoAsks(Solid.Kind kind, Blockers blockers, boolean blocks) {
        assertThat(ofOne(kind).ray(new Vector3(0, 5, 0), new Vector3(50, 0, 0), blockers, hit))
                .isEqualTo(blocks);
    }

    @Test
    void theGridMissesNothingThatTryingEverySolidFinds() {
        RandomXS128 random = new RandomXS128(1);
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Vector3 at = anywhere(random);
            solids.add(Solid.standing(
                    Solid.Kind.PROP, at.x, at.y, at.z, 30 * random.nextFloat(), 20, 30 * random.nextFloat()));
        }
        World world = new SolidWorld(solids, BOUNDS);
        BoxSweep sweep = new BoxSweep();
        for (int i = 0; i < 2000; i++) {
            Vector3 from = anywhere(random);
            Vector3 delta = anywhere(random);
            Hit expected = new Hit();
            expected.fraction = 1;
            solids.forEach(solid -> sweep.clip(solid, from, 0.4f, 1.8f, delta, expected));
            world.sweep(from, 0.4f, 1.8f, delta, Blockers.BODY, hit);
            assertThat(hit.fraction).isEqualTo(expected.fraction);
        }
    }

    @Test
    void aWallOffersItsNearestPointOnceAndTheAnchorLeadsBackToIt() {
        World world = ofOne(Solid.Kind.BUILDING);
        List<Vector3> points = new ArrayList<>();
        world.anchors(new Vector3(), 85, new Vector3(0, 20, -25), 0, (anchor, point, kind) -> {
            points.add(point.cpy());
            points.add(world.locate(anchor, 0, new Vector3()));
        });
        assertThat(points).containsExactly(new Vector3(10, 20, -25), new Vector3(10, 20, -25));
    }

    private static Vector3 anywhere(RandomXS128 random) {
        return new Vector3(random.nextInt(240) - 120, random.nextInt(60) - 30, random.nextInt(240) - 120);
    }
}
