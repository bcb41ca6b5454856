package shadeverse.view.scenery;

import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.view.camera.Camera;

/** Looks eight ways, at the widest lens, from a grid of viewpoints between two lines of x. */
final class Survey {
    private Survey() {}

    static int mostTriangles(Scenery scenery, int west, int east) {
        Part[] parts = scenery.parts.toArray(new Part[0]);
        Visibility visibility = new Visibility(parts, scenery.occluders, 1);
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
