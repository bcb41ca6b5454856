package shadeverse.art.city;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Finish;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.KeptScenery;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.City;

class CityArtTest {
    private static final City CITY = City.generate(City.SEED);

    @Test
    void glassIsPaintedOnGlazedTilesAndNoOthers() {
        Scenery scenery = new Scenery();
        CityArt.slices(CITY, scenery).forEach(Runnable::run);
        Canvas canvas = new Canvas();
        assertThat(scenery.tiles).isNotEmpty();
        for (Tile tile : scenery.tiles) {
            boolean hasGlass = Arrays.stream(canvas.paint(tile)).anyMatch(pixel -> (pixel >> 16 & 0xFF) > 0);
            assertThat(hasGlass).as("tile %d", scenery.tiles.indexOf(tile)).isEqualTo(tile.finish() == Finish.GLAZED);
        }
    }

    @Test
    void noTriangleOfABuildingIsInsideOut() {
        KeptScenery kept = new KeptScenery();
        Scenery scenery = kept.scenery;
        for (Building building : CITY.buildings()) {
            new BuildingArt(building, CITY.buildings(), scenery).build();
        }
        int insideOut = 0;
        for (Part part : scenery.parts) {
            for (Finish finish : Finish.ALL) {
                IntArray corners = part.indices(finish, new IntArray());
                for (int at = 0; at < corners.size; at += 3) {
                    Vector3 first = kept.position(corners.get(at));
                    Vector3 wound = kept.position(corners.get(at + 1))
                            .sub(first)
                            .crs(kept.position(corners.get(at + 2)).sub(first));
                    int normal = kept.word(corners.get(at), 3);
                    insideOut += wound.dot((byte) normal, (byte) (normal >> 8), (byte) (normal >> 16)) < -0.1f ? 1 : 0;
                }
            }
        }
        assertThat(scenery.vertices.count()).isGreaterThan(10_000);
        assertThat(insideOut).isZero();
    }
}
