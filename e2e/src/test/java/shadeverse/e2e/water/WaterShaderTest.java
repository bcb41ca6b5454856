package shadeverse.e2e.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.sim.realm.Waves;
import shadeverse.tools.browser.Device;

/** Holds the shaders themselves to the textbook and to the simulation. */
@BrowserTest
class WaterShaderTest {
    private ShaderProbe probe;

    @BeforeEach
    void openABlankPage(Stage stage) {
        probe = new ShaderProbe(stage.blankTab(Device.LAPTOP.options()));
    }

    private float[] at(String expression, double... values) {
        return probe.evaluate(
                expression,
                Arrays.stream(values)
                        .mapToObj(value -> new float[] {(float) value, 0, 0, 0})
                        .toList());
    }

    @Test
    void waterMirrorsTwoPerCentStraightDownAndAllAtTheHorizon() {
        assertThat(at("fresnel(cos(radians(given.x)), 1.0 / WATER_INDEX)", 0, 60, 80, 90))
                .containsExactly(new float[] {0.0204f, 0.0597f, 0.3479f, 1}, within(0.002f));
    }

    @Test
    void snellsWindowCloses48Point6DegreesFromOverhead() {
        float[] mirrored = at("fresnel(cos(radians(given.x)), WATER_INDEX)", 0, 48.5, 48.7, 70);
        assertThat(mirrored[0]).isCloseTo(0.0204f, within(0.0005f));
        assertThat(mirrored[1]).isLessThan(0.8f);
        assertThat(mirrored[2]).isCloseTo(1, within(1e-5f));
        assertThat(mirrored[3]).isCloseTo(1, within(1e-5f));
    }

    @Test
    void theBedLosesItsRedFirstAndShowsToAboutNineMetres() {
        assertThat(at("bedShows(given.x).r", 2)[0]).isLessThan(0.5f * at("bedShows(given.x).g", 2)[0]);
        float[] blue = at("bedShows(given.x).b", 0, 8.5, 10);
        assertThat(blue[0]).isCloseTo(1, within(1e-4f));
        assertThat(blue[1]).isGreaterThan(0.03f);
        assertThat(blue[2]).isCloseTo(0, within(1e-4f));
    }

    @Test
    void aVertexIsDrawnWithin3MillimetresOfTheSimulatedWavesAnywhereAtAnyTime() {
        Random random = new Random(7422);
        List<float[]> vertices = Stream.generate(() -> new float[] {
                    random.nextFloat(-700, 1600),
                    random.nextFloat(-380, 1365),
                    random.nextFloat(-52, 0),
                    random.nextFloat(Waves.PERIOD_SECONDS)
                })
                .limit(2000)
                .toList();
        float[] drawn = probe.evaluate("placeVertex().y", vertices);
        for (int i = 0; i < vertices.size(); i++) {
            float[] vertex = vertices.get(i);
            assertThat(drawn[i]).isCloseTo(Waves.height(vertex[0], vertex[1], vertex[2], vertex[3]), within(0.003f));
        }
    }
}
