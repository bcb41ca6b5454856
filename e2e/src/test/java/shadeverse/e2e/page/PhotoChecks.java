package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shadeverse.tools.browser.Tab;

/** Part of {@link ScreensTest}. */
abstract class PhotoChecks {
    private final Tab tab;

    PhotoChecks(Tab tab) {
        this.tab = tab;
    }

    @BeforeEach
    void open() {
        tab.page().keyboard().press("Escape");
        tab.page().tap("#photo");
        Visit.awaitMenu(tab, "photo");
    }

    @Test
    void keysSetTheHourAndSaveAPictureWhileTheGameStandsStill() throws IOException {
        int tick = tab.status().tick();
        BufferedImage evening = saved(() -> tab.page().keyboard().press("KeyK"));
        assertThat(new int[] {evening.getWidth(), evening.getHeight()}).containsExactly(640, 320);

        tab.page().keyboard().down("ArrowRight");
        tab.await("document.getElementById('photo-hour').value >= 23 * 60");
        tab.page().keyboard().up("ArrowRight");
        BufferedImage night = saved(() -> tab.page().keyboard().press("KeyK"));
        assertThat(red(night)).isBetween(5.0, red(evening) / 1.5);
        assertThat(tab.status().tick()).isEqualTo(tick);

        tab.page().keyboard().press("Escape");
        Visit.awaitMenu(tab, "pause");
        tab.page().tap("#resume");
        tab.nextFrames(2);
        tab.page().keyboard().press("Escape");
        tab.page().tap("#photo");
        assertThat(tab.page().innerText("#photo-panel"))
                .as("play kept its own hour")
                .contains("17:30");
    }

    @Test
    void aFingerOrbitsTheHero() throws IOException {
        BufferedImage behind = saved(() -> tab.page().tap("#photo-save"));
        assertThat(unlike(behind, saved(() -> tab.page().tap("#photo-save")))).isLessThan(0.01);
        Fingers fingers = new Fingers(tab);
        fingers.down(Fingers.CAMERA, 100, 120);
        fingers.slide(Fingers.CAMERA, 500, 150);
        fingers.lift(Fingers.CAMERA);
        assertThat(unlike(behind, saved(() -> tab.page().tap("#photo-save")))).isGreaterThan(0.5);
    }

    @Test
    void aPadChoosesTheWeatherAndSaves() throws IOException {
        FakePad pad = new FakePad(tab);
        pad.plugIn("standard", "[0, 0, 0, 0]");
        BufferedImage clear = saved(() -> pad.click(FakePad.X));
        pad.click(FakePad.DPAD_DOWN);
        pad.click(FakePad.DPAD_RIGHT);
        pad.click(FakePad.DPAD_RIGHT);
        assertThat(tab.read("+document.getElementById('photo-weather').value", Integer.class))
                .isGreaterThan(1);
        assertThat(unlike(clear, saved(() -> pad.click(FakePad.X)))).isGreaterThan(0.2);
        pad.unplug();
    }

    private BufferedImage saved(Runnable press) throws IOException {
        Download download = tab.page().waitForDownload(press);
        assertThat(download.suggestedFilename()).matches("shade-verse(-\\d+){6}\\.png");
        return ImageIO.read(download.path().toFile());
    }

    private static double red(BufferedImage picture) {
        return IntStream.of(reds(picture)).average().orElseThrow();
    }

    /** The share of pixels that plainly differ. */
    private static double unlike(BufferedImage one, BufferedImage other) {
        int[] these = reds(one);
        int[] those = reds(other);
        return (double) IntStream.range(0, these.length)
                        .filter(i -> Math.abs(these[i] - those[i]) > 12)
                        .count()
                / these.length;
    }

    private static int[] reds(BufferedImage picture) {
        return picture.getRaster().getSamples(0, 0, picture.getWidth(), picture.getHeight(), 0, (int[]) null);
    }
}
