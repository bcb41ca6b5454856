package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

@BrowserTest
class TierTest {
    /** Reports a graphics card, and notes the widths drawn to and the textures made. */
    private static final String PRETEND_CARD = """
            const gl = WebGL2RenderingContext.prototype;
            const { getParameter, viewport, texStorage2D } = gl;
            const UNMASKED_RENDERER = 0x9246;
            Object.assign(window, { widths: new Set(), texturesMade: 0 });
            gl.getParameter = function (name) {
              return name === UNMASKED_RENDERER ? 'NVIDIA GeForce RTX 4070' : getParameter.call(this, name);
            };
            gl.viewport = function (...box) { widths.add(box[2]); viewport.apply(this, box); };
            gl.texStorage2D = function (...all) { texturesMade++; texStorage2D.apply(this, all); };
            """;

    private static final String SAMPLES =
            "document.querySelector('canvas').getContext('webgl2').getParameter(WebGL2RenderingContext.SAMPLES)";

    private static Object tier(Tab tab) {
        return tab.page().evaluate("shadeVerse.status().tier");
    }

    @Test
    void aSoftwareRendererOpensOnTheLowTier(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), "at=street").awaitScreen("title");
        assertThat(tier(tab)).isEqualTo("low");
        assertThat(tab.read(SAMPLES, Integer.class)).isZero();
    }

    @Test
    void aCardThatProvesSlowLosesResolutionWithNothingReallocatedAndThenItsTier(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop().setViewportSize(160, 100), "at=street&weather=storm", PRETEND_CARD)
                .awaitScreen("title");
        SteppedClock clock = tab.stopClock();
        assertThat(tier(tab)).isEqualTo("high");
        assertThat(tab.read(SAMPLES, Integer.class)).isGreaterThan(1);
        int textures = tab.read("texturesMade", Integer.class);
        while (!tab.read("widths.has(200)", Boolean.class) && tab.framesDrawn() < 60) {
            clock.step(1, 100);
        }
        assertThat(tab.read("[...widths]", Integer[].class))
                .as("supersampled 1.5 times, then 1.25")
                .contains(240, 200);
        assertThat(tab.read("texturesMade", Integer.class)).isEqualTo(textures);
        assertThat(tier(tab)).isEqualTo("high");

        clock.step(32, 100);
        assertThat(tier(tab)).isEqualTo("auto");
        assertThat(tab.errors()).isEmpty();
    }
}
