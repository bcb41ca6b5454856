package shadeverse.art.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.art.paint.Finish;
import shadeverse.art.scenery.KeptScenery;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.VertexStore;
import shadeverse.sim.city.Plot;
import shadeverse.sim.realm.HeightPatch;

class TerrainArtTest {
    /** Its sides are not whole numbers of chunks, nor of coarse cells. */
    private final HeightPatch hills =
            new HeightPatch(new Plot(0, 0, 74, 46), 2, (x, z) -> 9 + 5 * MathUtils.sin(x / 7) * MathUtils.cos(z / 9));

    private final KeptScenery kept = new KeptScenery();
    private final Scenery scenery = kept.scenery;

    TerrainArtTest() {
        new TerrainArt(hills, (x, y, z, steepness) -> 0x80B050).slices(scenery).forEach(Runnable::run);
    }

    @Test
    void theGroundThatIsDrawnIsTheGroundThatIsWalkedOn() {
        List<Vector3> corners = corners(Finish.MATTE, false, 0);
        assertThat(corners).hasSize(6 * 37 * 23);
        for (int i = 0; i < corners.size(); i += 3) {
            Vector3 middle = corners.get(i)
                    .cpy()
                    .add(corners.get(i + 1))
                    .add(corners.get(i + 2))
                    .scl(1 / 3f);
            assertThat(middle.y).isCloseTo(hills.height(middle.x, middle.z), within(0.001f));
        }
    }

    @Test
    void atItsReachTheGroundHasSettledJustAboveItsStandIn() {
        List<Vector3> coarse = corners(Finish.PLAIN, true, 0);
        Vector3 hit = new Vector3();
        for (Vector3 settled : corners(Finish.PLAIN, false, 1)) {
            // A little towards the middle, so that no ray runs down an edge.
            Vector3 above =
                    settled.cpy().lerp(new Vector3(37.3f, 0, 22.1f), 1e-4f).add(0, 50, 0);
            assertThat(Intersector.intersectRayTriangles(new Ray(above, new Vector3(0, -1, 0)), coarse, hit))
                    .isTrue();
            assertThat(settled.y - hit.y).isBetween(-0.005f, 0.1f);
        }
    }

    private List<Vector3> corners(Finish finish, boolean coarse, float withdrawal) {
        List<Vector3> corners = new ArrayList<>();
        for (Part part : scenery.parts) {
            if (coarse != (part.reach == Part.ALWAYS)) {
                continue;
            }
            for (int vertex : part.indices(finish, new IntArray()).toArray()) {
                float retreat = (byte) (kept.word(vertex, 7) >> 8) / 127f * VertexStore.RETREAT_RANGE;
                corners.add(kept.position(vertex).add(0, withdrawal * retreat, 0));
            }
        }
        return corners;
    }
}
