package shadeverse.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.view.camera.Camera;
import shadeverse.view.meadow.MeadowPass;
import shadeverse.view.scenery.Frustum;

/** On a level meadow 400 m across, with one cherry tree far to the east of it. */
class MeadowPassTest {
    private static final int HEADER_WORDS = 8;
    private static final float PHONE = 2.22f;

    private final RecordingGpu gpu = new RecordingGpu();
    private final MeadowPass pass = new MeadowPass(gpu, new Shaders(gpu, ClassPath::text, Quality.AUTO));
    private final Camera camera = new Camera();

    private record Clump(float column, float row, float size, float reach) {}

    MeadowPassTest() {
        Scenery scenery = new Scenery();
        scenery.meadows.add(new Meadow(Plot.around(0, 0, 400, 400), 2, 0.6f, (x, z) -> 0, (x, z) -> 1, (x, z) -> 0));
        scenery.blossoms.add(new Vector3(1000, 0, 0));
        pass.sowing(scenery).forEach(Runnable::run);
    }

    private List<Clump> seenFrom(float x, float y, float z, float heading, Quality quality) {
        camera.eye.set(x, y, z);
        camera.heading = heading;
        camera.pitch = -8;
        camera.update(PHONE);
        gpu.draws.clear();
        Frustum frustum = new Frustum();
        frustum.set(camera);
        pass.prepare(camera.eye, frustum::touches, quality);
        pass.draw();
        List<Clump> clumps = new ArrayList<>();
        if (!gpu.draws.isEmpty()) {
            float[] words = gpu.uniforms.get(Shaders.OWN_SLOT).lastFloats;
            for (int at = HEADER_WORDS; at < words.length; at += 4) {
                clumps.add(new Clump(words[at], words[at + 1], words[at + 2], words[at + 3]));
            }
        }
        return clumps;
    }

    @ParameterizedTest
    @CsvSource({"LOW, 3500, 57", "AUTO, 6500, 57", "HIGH, 9500, 72"})
    void oneDrawSpendsMostOfATiersBladesAndNeverRunsOut(Quality quality, int blades, float reach) {
        Random random = new Random(7410);
        for (int view = 0; view < 100; view++) {
            List<Clump> clumps =
                    seenFrom(random.nextFloat(100), 2.5f, random.nextFloat(100), random.nextFloat(360), quality);
            assertThat(gpu.draws).hasSize(1);
            assertThat(gpu.draws.get(0).triangles()).isStrictlyBetween(blades * 2 / 3, blades);
            assertThat(clumps.get(0).reach()).isEqualTo(reach);
        }
    }

    @Test
    void aClumpIsDroppedOnlyOnceItsBladesHaveShrunkAway() {
        List<Clump> before = seenFrom(0, 2.5f, 0, 0, Quality.AUTO);
        for (float z = 0.5f; z < 20; z += 0.5f) {
            // Backing away, nothing leaves by the sides of the picture.
            List<Clump> now = seenFrom(0, 2.5f, z, 0, Quality.AUTO);
            before.removeAll(now);
            for (Clump gone : before) {
                float aside = Math.min(Math.abs(gone.column()), Math.abs(gone.column() + 1)) * gone.size();
                assertThat(camera.eye.dst(aside, 0, (gone.row() + 1) * gone.size()))
                        .isGreaterThanOrEqualTo(gone.reach());
            }
            before = now;
        }
    }

    @Test
    void afterTheFirstFrameNothingIsDrawnUnlessGrassOrPetalsAreInSight() {
        assertThat(seenFrom(600, 2, 0, 0, Quality.AUTO)).hasSize(1);
        assertThat(seenFrom(600, 2, 0, 0, Quality.AUTO)).as("far off").isEmpty();
        assertThat(seenFrom(0, 70, 0, 0, Quality.AUTO)).as("from a roof").isEmpty();
        assertThat(seenFrom(215, 2, 0, 90, Quality.AUTO)).as("facing away").isEmpty();
        assertThat(seenFrom(215, 2, 0, 270, Quality.AUTO)).as("facing it").isNotEmpty();
        assertThat(seenFrom(980, 2, 0, 90, Quality.AUTO))
                .as("petals")
                .isNotEmpty()
                .allMatch(clump -> clump.size() < 0);
    }
}
