package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** The opening exchange, with and without its clips. */
@BrowserTest
class TalkTest {
    private static final List<String> OPENING = List.of(
            "Ghost Did you lock the front door?",
            "Shadow We left by the window.",
            "Ghost Did you lock the window?",
            "Shadow Let’s save the city quickly.");

    /** Notes where in its clip each decoded sound is started, and how loud the clip is. */
    private static final String LISTEN = """
            window.spoken = [];
            const decoded = new WeakSet();
            const decode = BaseAudioContext.prototype.decodeAudioData;
            BaseAudioContext.prototype.decodeAudioData = function (bytes) {
              return decode.call(this, bytes).then(audio => (decoded.add(audio), audio));
            };
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (at, from) {
              if (decoded.has(this.buffer) && this.context.state === 'running') {
                spoken.push({ from, peak: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)) });
              }
              return start.apply(this, arguments);
            };""";

    private static final int MOST_FRAMES = 80;

    private Tab tab;
    private SteppedClock clock;

    @Test
    void eachLineIsSpokenAndAPauseHoldsItAndMutingLeavesTheCaptions(Stage stage) {
        start(stage, LISTEN, Route::resume);
        playUntil("spoken.length === 1");
        assertThat(caption()).isEqualTo(OPENING.get(0));
        assertThat(tab.page().isVisible("#speech b")).isTrue();
        assertThat(tab.read("spoken[0].peak", Double.class)).isBetween(0.2, 0.9);

        tab.page().keyboard().press("Escape");
        Visit.awaitMenu(tab, "pause");
        clock.step(20, 250);
        tab.page().click("#resume");
        playUntil("spoken.length === 2");
        assertThat(caption()).isEqualTo(OPENING.get(0));
        assertThat(tab.read("spoken[1].from > spoken[0].from", Boolean.class)).isTrue();

        playUntil("spoken.length === 3");
        assertThat(caption()).isEqualTo(OPENING.get(1));
        Visit.slide(tab, "voices", 0);
        assertThat(captionsUntilTheLast()).isEqualTo(OPENING.subList(1, 4));
        assertThat(tab.read("spoken.length", Integer.class)).isEqualTo(3);
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocked", "undecodable", "no audio"})
    void theCaptionsGoOnWithoutTheClips(String fault, Stage stage) {
        start(stage, LISTEN + (fault.equals("no audio") ? "delete window.AudioContext;" : ""), route -> {
            if (fault.equals("blocked")) {
                route.abort();
            } else {
                route.fulfill(new Route.FulfillOptions().setBody("This is not Opus."));
            }
        });
        assertThat(captionsUntilTheLast()).isEqualTo(OPENING);
        assertThat(tab.read("spoken.length", Integer.class)).isZero();
        assertThat(tab.page().getAttribute("body", "data-screen")).isEqualTo("play");
        assertThat(tab.errors()).allMatch(error -> error.contains("Failed to load resource"));
    }

    private void start(Stage stage, String script, Consumer<Route> clips) {
        tab = Visit.open(stage, Visit.desktop(), "at=underwater&" + Visit.CHEAP, script)
                .awaitScreen("title");
        tab.page().route("**/*.webm", clips);
        clock = tab.stopClock();
        tab.page().keyboard().press("Enter");
        playUntil("document.body.dataset.screen === 'play'");
    }

    private List<String> captionsUntilTheLast() {
        List<String> captions = new ArrayList<>();
        for (int frame = 0; frame < MOST_FRAMES && !captions.contains(OPENING.get(3)); frame++) {
            String caption = caption();
            if (!caption.isEmpty() && !captions.contains(caption)) {
                captions.add(caption);
            }
            clock.step(1, 250);
        }
        return captions;
    }

    private void playUntil(String condition) {
        for (int frame = 0; !tab.read(condition, Boolean.class); frame++) {
            assertThat(frame).as("frames waited for %s", condition).isLessThan(MOST_FRAMES);
            clock.step(1, 250);
        }
    }

    private String caption() {
        return tab.page().textContent("#speech");
    }
}
