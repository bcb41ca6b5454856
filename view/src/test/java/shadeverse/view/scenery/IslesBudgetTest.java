package shadeverse.view.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.IntArray;
import org.junit.jupiter.api.Test;
import shadeverse.art.isles.IslesArt;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.realm.Realm;
import shadeverse.view.camera.Camera;

class IslesBudgetTest {
    private static final Scenery ISLES = new Scenery();
    private static final Part[] PARTS;

    static {
        IslesArt.slices(Realm.generate(Realm.SEED), ISLES).forEach(Runnable::run);
        PARTS = ISLES.parts.stream().filter(part -> part.indexCount() > 0).toArray(Part[]::new);
    }

    @Test
    void theIslandsAndTheSeabedFitTheirShareOfVertices() {
        assertThat(ISLES.vertices.count()).isBetween(100_000, 220_000);
    }

    @Test
    void noViewOfThemHasMoreThan40000Triangles() {
        assertThat(mostTriangles(new Plot(-620, 300, 460, 1100), 40, -8, 10, 60))
                .isBetween(10_000, 40_000);
    }

    @Test
    void theyCostTheCitysStreetsAndRoofsAtMost5500Triangles() {
        assertThat(mostTriangles(new Plot(-280, -240, 280, 240), 40, 3, 60, 150))
                .isBetween(1000, 5500);
    }

    /** Over a grid of eyes that each look eight ways on a wide screen, with none of the city's buildings in the way. */
    private static int mostTriangles(Plot plot, int spacing, float... heights) {
        Visibility visibility = new Visibility(PARTS, ISLES.occluders, 1);
        Camera camera = new Camera();
        int most = 0;
        for (int z = (int) plot.minZ(); z <= plot.maxZ(); z += spacing) {
            for (int x = (int) plot.minX(); x <= plot.maxX(); x += spacing) {
                for (int view = 0; view < 8 * heights.length; view++) {
                    camera.eye.set(x, heights[view / 8], z);
                    camera.heading = 45 * view;
                    camera.update(2.2f);
                    IntArray visible = visibility.from(camera);
                    int triangles = 0;
                    for (int i = 0; i < visible.size; i++) {
                        triangles += PARTS[visible.get(i)].indexCount() / 3;
                    }
                    most = Math.max(most, triangles);
                }
            }
        }
        return most;
    }
}
