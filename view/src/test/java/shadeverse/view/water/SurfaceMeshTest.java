package shadeverse.view.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.sim.realm.Waves;
import shadeverse.sim.world.Solid;
import shadeverse.view.scenery.Sight;

/** The triangles between the vertices. {@code WaterShaderTest} holds that the GPU puts each vertex on the waves. */
class SurfaceMeshTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Terrain TERRAIN = REALM.terrain();
    private static final Chart CHART = new Chart(TERRAIN, REALM.solids(), new int[Chart.COLUMNS * Chart.ROWS]);
    private static final Sight ALL_ROUND = (minX, minY, minZ, maxX, maxY, maxZ) -> true;

    private final SurfaceMesh mesh = new SurfaceMesh(TERRAIN, CHART);
    private final Random random = new Random(7422);

    @Test
    void withinSevenMetresOfTheEyeTheTrianglesAreWithin17MillimetresOfTheSimulatedWaves() {
        for (int view = 0; view < 40; view++) {
            Vector3 eye = new Vector3(random.nextFloat(-100, 200), random.nextFloat(-2, 3), random.nextFloat(280, 520));
            float seconds = random.nextFloat(Waves.PERIOD_SECONDS);
            mesh.lay(eye, ALL_ROUND);
            int near = 0;
            for (int first = 0; first < mesh.indices.size; first += 3) {
                for (int edge = 0; edge < 3; edge++) {
                    Vector3 middle = corner(first + edge, seconds).lerp(corner(first + (edge + 1) % 3, seconds), 0.5f);
                    if (Vector2.dst(middle.x, middle.z, eye.x, eye.z) < 7) {
                        near++;
                        float simulated = Waves.height(middle.x, middle.z, TERRAIN.height(middle.x, middle.z), seconds);
                        assertThat(middle.y).isCloseTo(simulated, within(0.017f));
                    }
                }
            }
            assertThat(near).isGreaterThan(1000);
        }
    }

    @Test
    void noWaterIsChartedAsDry() {
        int wet = 0;
        for (int i = 0; i < 20_000; i++) {
            float x = random.nextFloat(-600, 1500);
            float z = random.nextFloat(-300, 950);
            if (TERRAIN.height(x, z) < StreetGrid.SEA_LEVEL - 0.2f && !CHART.wet(x, z, x, z)) {
                assertThat(REALM.solids())
                        .as("what covers %s, %s", x, z)
                        .anyMatch(solid -> solid.kind() == Solid.Kind.GROUND
                                && x > solid.minX()
                                && x < solid.maxX()
                                && z > solid.minZ()
                                && z < solid.maxZ());
            } else {
                wet++;
            }
        }
        assertThat(wet).isGreaterThan(10_000);
    }

    @Test
    void theLakesAndTheRiverAreCoveredToTheirShoresFromAnyEye() {
        for (int view = 0; view < 30; view++) {
            Vector2 middle = view % 2 == 0 ? new Vector2() : new Vector2(-340, 735);
            Vector3 eye = new Vector3(middle.x + random.nextFloat(-50, 50), 5, middle.y + random.nextFloat(-50, 50));
            mesh.lay(eye, ALL_ROUND);
            List<Vector3> triangles = IntStream.range(0, mesh.indices.size)
                    .mapToObj(i -> corner(i, 0))
                    .toList();
            for (int i = 0; i < 400; i++) {
                Vector3 above =
                        new Vector3(middle.x + random.nextFloat(-25, 25), 9, middle.y + random.nextFloat(-25, 25));
                if (TERRAIN.height(above.x, above.z) < StreetGrid.SEA_LEVEL) {
                    assertThat(Intersector.intersectRayTriangles(
                                    new Ray(above, new Vector3(0, -1, 0)), triangles, null))
                            .as("%s from %s", above, eye)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void noCellIsLaidUnderTheStreetsRoundTheEye() {
        Vector3 eye = new Vector3(170, 2, -160);
        mesh.lay(eye, ALL_ROUND);
        assertThat(mesh.indices.size).isPositive();
        for (int i = 0; i < mesh.indices.size; i++) {
            assertThat(corner(i, 0).dst(eye)).isGreaterThan(60);
        }
    }

    @Test
    void theMeshReachesTheHorizonFromFarToNearAndFitsItsBuffersAtAnyHeight() {
        for (float height = -3; height < 400; height += 3.1f) {
            Vector3 eye = new Vector3(700, height, 900);
            mesh.lay(eye, ALL_ROUND);
            assertThat(mesh.vertices.size).isLessThanOrEqualTo(SurfaceMesh.MOST_FLOATS);
            assertThat(mesh.indices.size).isLessThanOrEqualTo(SurfaceMesh.MOST_INDICES);
            float last = corner(1, 0).dst(eye.x, StreetGrid.SEA_LEVEL, eye.z);
            assertThat(last).isGreaterThan(19_000);
            for (int first = 0; first < mesh.indices.size; first += 6) {
                Vector3 inner = corner(first, 0);
                float distance = Vector2.dst(inner.x, inner.z, eye.x, eye.z);
                assertThat(distance).isLessThan(last + 0.02f);
                last = distance;
            }
        }
    }

    @Test
    void theOpenSeaIsRougherThanACanal() {
        assertThat(CHART.openness(700, 900)).isEqualTo(1);
        assertThat(CHART.openness(1238, -40)).isLessThan(0.5f);
    }

    private Vector3 corner(int index, float seconds) {
        int at = SurfaceMesh.VERTEX_FLOATS * mesh.indices.get(index);
        float x = mesh.vertices.get(at);
        float z = mesh.vertices.get(at + 1);
        return new Vector3(x, Waves.height(x, z, mesh.vertices.get(at + 2), seconds), z);
    }
}
