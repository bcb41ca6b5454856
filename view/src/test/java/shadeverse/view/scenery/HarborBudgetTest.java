package shadeverse.view.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import shadeverse.art.bridge.BridgeArt;
import shadeverse.art.harbor.HarborArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.realm.Realm;

/** What the bridge and the harbor alone add to a frame, from a grid of viewpoints. */
class HarborBudgetTest {
    private static final Scenery SCENERY = new Scenery();

    static {
        Realm realm = Realm.generate(Realm.SEED);
        BridgeArt.slices(realm.bridge(), SCENERY).forEach(Runnable::run);
        HarborArt.slices(realm.harbor(), SCENERY).forEach(Runnable::run);
    }

    @Test
    void noViewOfThemPasses45000Triangles() {
        assertThat(Survey.mostTriangles(SCENERY, 400, 1600)).isBetween(20_000, 45_000);
    }

    @Test
    void fromTheFirstCityTheyAreUnder6000Triangles() {
        assertThat(Survey.mostTriangles(SCENERY, -280, 280)).isBetween(2_000, 6_000);
    }

    @Test
    void theyTakeAtMost220000Vertices() {
        assertThat(SCENERY.vertices.count()).isLessThanOrEqualTo(220_000);
    }
}
