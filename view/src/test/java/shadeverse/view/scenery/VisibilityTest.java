package shadeverse.view.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.world.Solid;
import shadeverse.view.camera.Camera;

class VisibilityTest {
    private static final List<Solid> MASSES = City.generate(City.SEED).buildings().stream()
            .flatMap(building -> building.masses().stream())
            .toList();
    private static final List<BoundingBox> BOXES = MASSES.stream()
            .map(mass -> new BoundingBox(
                    new Vector3(mass.minX(), mass.minY(), mass.minZ()),
                    new Vector3(mass.maxX(), mass.maxY(), mass.maxZ())))
            .toList();
    private static final Part[] PARTS = scatteredParts();

    private static Part[] scatteredParts() {
        Random random = new Random(1);
        Scenery scenery = new Scenery();
        for (int i = 0; i < 600; i++) {
            Vector3 corner = anywhere(random);
            Brush brush = scenery.part(Part.ALWAYS);
            brush.vertex(corner.x, corner.y, corner.z, 0, 0, 1);
            brush.vertex(
                    corner.x + random.nextFloat(25),
                    corner.y + random.nextFloat(9),
                    corner.z + random.nextFloat(25),
                    0,
                    0,
                    1);
        }
        return scenery.parts.toArray(new Part[0]);
    }

    private static Vector3 anywhere(Random random) {
        return new Vector3(
                random.nextFloat(-300, 300),
                150 * random.nextFloat() * random.nextFloat(),
                random.nextFloat(-260, 260));
    }

    @Property(tries = 60, seed = "7410")
    void noCornerOfACulledPartCanBeSeen(@ForAll long seed) {
        Random random = new Random(seed);
        Camera camera = new Camera();
        do {
            camera.eye.set(anywhere(random));
        } while (BOXES.stream().anyMatch(box -> box.contains(camera.eye)));
        camera.heading = random.nextFloat(360);
        camera.pitch = random.nextFloat(-80, 60);
        camera.roll = random.nextFloat(-15, 15);
        camera.update(2.2f);

        IntArray visible = new Visibility(PARTS, MASSES, 1).from(camera);
        List<Vector3> wronglyCulled = new ArrayList<>();
        for (int i = 0; i < PARTS.length; i++) {
            Part part = PARTS[i];
            for (int corner = 0; corner < 4 && !visible.contains(i); corner++) {
                Vector3 point = new Vector3(
                        corner < 2 ? part.minX : part.maxX, part.maxY, corner % 2 == 0 ? part.minZ : part.maxZ);
                if (seen(camera, point)) {
                    wronglyCulled.add(point);
                }
            }
        }
        assertThat(wronglyCulled).isEmpty();
    }

    @Test
    void anAnswerIsKeptOnlyWhileTheCameraRests() {
        Visibility visibility = new Visibility(PARTS, MASSES, 1);
        Camera camera = new Camera();
        camera.update(2.2f);
        assertThat(visibility.unchanged(camera)).isFalse();
        for (Runnable change : List.<Runnable>of(
                () -> camera.eye.x += 0.01f,
                () -> camera.heading += 0.1f,
                () -> camera.roll += 0.1f,
                () -> camera.fov += 0.1f,
                () -> visibility.reachScale = 0.7f)) {
            visibility.from(camera);
            assertThat(visibility.unchanged(camera)).isTrue();
            change.run();
            camera.update(2.2f);
            assertThat(visibility.unchanged(camera)).isFalse();
        }
    }

    private static boolean seen(Camera camera, Vector3 point) {
        Vector3 onScreen = new Vector3(point).prj(camera.viewProjection);
        Ray ray = new Ray(camera.eye, new Vector3(point).sub(camera.eye));
        if (ray.direction.dot(camera.forward) <= 0 || Math.abs(onScreen.x) > 1 || Math.abs(onScreen.y) > 1) {
            return false;
        }
        Vector3 hit = new Vector3();
        return BOXES.stream()
                .noneMatch(box ->
                        Intersector.intersectRayBounds(ray, box, hit) && hit.dst(camera.eye) < point.dst(camera.eye));
    }

    @Test
    void fromTheStreetTowersHideMostOfWhatIsInTheFrustum() {
        Camera camera = new Camera();
        camera.eye.set(250, 2, -160);
        camera.heading = 270;
        camera.update(2.2f);
        int inFrustum = new Visibility(PARTS, List.of(), 1).from(camera).size;
        assertThat(new Visibility(PARTS, MASSES, 1).from(camera).size).isBetween(1, inFrustum / 4);
    }
}
