package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Tab;

/** Sound in the running page, heard by an analyser on its output. */
@BrowserTest
class AudioTest {
    private static final String EAR = """
            const connect = AudioNode.prototype.connect;
            AudioNode.prototype.connect = function (into) {
              if (into instanceof AudioDestinationNode) window.ear = connect.call(this, this.context.createAnalyser());
              return connect.call(this, into);
            };
            window.heard = () => {
              const samples = new Float32Array(ear.fftSize);
              ear.getFloatTimeDomainData(samples);
              return Math.max(...samples.map(Math.abs));
            };
            window.hide = hidden => {
              Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
              document.dispatchEvent(new Event('visibilitychange'));
            };""";

    @Test
    void soundStartsWithPlayOutlastsAnInterruptionStopsInAHiddenTabAndObeysTheMenu(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), "at=rooftop&" + Visit.CHEAP, EAR)
                .play();
        tab.await("heard() > 0.02");

        tab.page().evaluate("ear.context.suspend()");
        Visit.idle(tab, 2);
        int before = tab.read("glCounters.sounds", Integer.class);
        int tick = tab.status().tick();
        tab.await("shadeVerse.status().tick > " + (tick + 60));
        assertThat(tab.read("glCounters.sounds", Integer.class))
                .as("nothing piles up meanwhile")
                .isEqualTo(before);
        tab.page().keyboard().press("KeyW");
        tab.await("ear.context.state === 'running' && glCounters.sounds > " + before);

        tab.page().evaluate("hide(true)");
        tab.await("ear.context.state === 'suspended'");
        tab.page().evaluate("hide(false)");
        tab.await("ear.context.state === 'running' && heard() > 0.02");

        for (String volume : List.of("music", "effects", "voices")) {
            Visit.slide(tab, volume, 0);
        }
        tab.page().click("#resume");
        tab.await("heard() < 0.0001");
        assertThat(tab.page().evaluate("localStorage['shade-verse.music']")).isEqualTo("0%");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void theGamePlaysInABrowserWithNoAudio(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), "at=fight&" + Visit.CHEAP, "delete window.AudioContext;")
                .play();
        tab.page().keyboard().press("KeyK");
        tab.await("shadeVerse.status().tick > 90");
        assertThat(tab.errors()).isEmpty();
    }
}
