package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;

@BrowserTest
class ContextLossTest {
    @Test
    void afterALostContextPlayGoesOnWhereItWasWithTheSamePicture(Stage stage) throws IOException {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.STREET).play();
        tab.nextFrames(3);
        BufferedImage before = picture(tab);
        tab.page().evaluate("""
                window.context = document.getElementById('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
                context.loseContext();""");
        tab.await("document.body.dataset.graphics === 'lost'");
        Status lost = tab.status();
        Visit.idle(tab, 10);
        assertThat(tab.status()).isEqualTo(lost);

        tab.page().evaluate("context.restoreContext()");
        tab.nextFrames(3);
        assertThat(tab.status().tick()).isGreaterThan(lost.tick());
        assertThat(tab.status().pos()).isEqualTo(lost.pos());
        // Clouds, traffic, both heroes and their cloth move on a little, which comes to between 3 and 4.
        assertThat(meanDifference(before, picture(tab))).isLessThan(6);
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aContextLostWhileLoadingOnlyDelaysTheTitle(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.STREET, """
                const link = WebGL2RenderingContext.prototype.linkProgram;
                WebGL2RenderingContext.prototype.linkProgram = function (program) {
                  link.call(this, program);
                  if (window.context) return;
                  window.context = this.getExtension('WEBGL_lose_context');
                  this.canvas.addEventListener('webglcontextlost', () => (window.lost = true));
                  context.loseContext();
                };""");
        tab.await("window.lost");
        tab.page().evaluate("context.restoreContext()");
        assertThat(tab.play().nextFrames(2)).allMatch(frame -> frame.triangles() > 1000);
        assertThat(tab.errors()).isEmpty();
    }

    /** Without the captions, which come and go. */
    private static BufferedImage picture(Tab tab) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(
                tab.page().screenshot(new Page.ScreenshotOptions().setStyle("#speech { visibility: hidden; }"))));
    }

    /** In levels of 255, over every channel of every pixel. */
    private static double meanDifference(BufferedImage first, BufferedImage second) {
        int[] a = first.getRaster().getPixels(0, 0, first.getWidth(), first.getHeight(), (int[]) null);
        int[] b = second.getRaster().getPixels(0, 0, first.getWidth(), first.getHeight(), (int[]) null);
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += Math.abs(a[i] - b[i]);
        }
        return sum / a.length;
    }
}
