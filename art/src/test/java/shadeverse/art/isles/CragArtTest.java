package shadeverse.art.isles;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.art.paint.Finish;
import shadeverse.art.scenery.KeptScenery;
import shadeverse.sim.isles.Crag;
import shadeverse.sim.isles.JungleIsland;
import shadeverse.sim.world.Solid;

class CragArtTest {
    @Test
    void allOverEveryCragTheDrawnRockIsWithinAMetreOfItsBoxes() {
        int samples = 0;
        for (Crag crag : new JungleIsland(1).crags()) {
            List<Solid> boxes = new ArrayList<>();
            crag.addSolids(boxes);
            KeptScenery kept = new KeptScenery();
            new CragArt(crag, List.of(), kept.scenery).build(crag.bottom());
            int[] corners = kept.scenery
                    .parts
                    .get(0)
                    .indices(Finish.MATTE, new IntArray())
                    .toArray();
            for (int i = 0; i < corners.length; i++) {
                Vector3 next = kept.position(corners[i - i % 3 + (i + 1) % 3]);
                for (int tenth = 0; tenth < 10; tenth++, samples++) {
                    Vector3 at = kept.position(corners[i]).lerp(next, tenth / 10f);
                    assertThat(solidsWithinAMetre(boxes, at))
                            .as("%s at %s", crag, at)
                            .isBetween(1, 31);
                }
            }
        }
        assertThat(samples).isGreaterThan(100_000);
    }

    /** How many of 32 points on a level circle are solid. All or none means that the boxes' surface is further off. */
    private static int solidsWithinAMetre(List<Solid> boxes, Vector3 at) {
        int solid = 0;
        for (int i = 0; i < 32; i++) {
            float x = at.x + MathUtils.cosDeg(i * 11.25f);
            float z = at.z + MathUtils.sinDeg(i * 11.25f);
            for (Solid box : boxes) {
                if (x > box.minX() && x < box.maxX() && z > box.minZ() && z < box.maxZ()) {
                    solid++;
                    break;
                }
            }
        }
        return solid;
    }
}
