package shadeverse.view.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import shadeverse.art.bridge.BridgeArt;
import shadeverse.art.harbor.HarborArt;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.realm.Realm;
import shadeverse.view.camera.Camera;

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
        assertThat(mostTriangles(400, 1600)).isBetween(20_000, 45_000);
    }

    @Test
    void fromTheFirstCityTheyAreUnder6000Triangles() {
        assertThat(mostTriangles(-280, 280)).isBetween(2_000, 6_000);
    }

    @Test
    void theyTakeAtMost220000Vertices() {
        assertThat(SCENERY.vertices.count()).isLessThanOrEqualTo(220_000);
    }

    private static int mostTriangles(int west, int east) {
        Part[] parts = SCENERY.parts.toArray(new Part[0]);
        Visibility visibility = new Visibility(parts, SCENERY.occluders, 1);
        Camera camera = new Camera();
        camera.fov = 76;
        int most = 0;
        for (int x = west; x <= east; x += 40) {
            for (int z = -240; z <= 240; z += 80) {
                for (int y : new int[] {3, 40, 100, 180}) {
                    for (int heading = 0; heading < 360; heading += 45) {
                        camera.eye.set(x, y, z);
                        camera.heading = heading;
                        camera.pitch = -y / 6f;
                        camera.update(2.2f);
                        IntArray visible = visibility.from(camera);
                        int indices = Arrays.stream(visible.items, 0, visible.size)
                                .map(i -> parts[i].indexCount())
                                .sum();
                        most = Math.max(most, indices / 3);
                    }
                }
            }
        }
        return most;
    }
}
