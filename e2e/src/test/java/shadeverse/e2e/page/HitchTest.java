package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Tab;

/**
 * Real time and real hitches: the page's thread is blocked, and each event arrives late with the stamp of when the hand
 * moved. A game that timed presses by their arrival would read every one of these wrongly.
 */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HitchTest {
    private static final int TRIALS = 24;
    private static final String HITCH = "for (const end = performance.now() + 400; performance.now() < end; );";

    private static final String STATE_LOG = """
            window.states = new Set();
            (function note() {
              states.add(shadeVerse.status().state);
              requestAnimationFrame(note);
            })();
            """;

    private Tab tab;

    @BeforeAll
    void load(Stage stage) {
        tab = Visit.open(stage, Visit.desktop().setViewportSize(320, 180), Visit.STREET)
                .play();
        tab.page().evaluate("() => {" + STATE_LOG + "}");
    }

    @Test
    void everyHoldThatFallsInsideAHitchReadsAsAHold() {
        List<Boolean> sprang = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            double pressedMs = standReady();
            tab.page().evaluate(HITCH);
            web("mousePressed", pressedMs);
            web("mouseReleased", pressedMs + 225 + 7 * trial);
            sprang.add(sprang());
        }
        assertThat(sprang).hasSize(TRIALS).containsOnly(false);
    }

    @Test
    void everyTapWhoseReleaseAHitchDelaysReadsAsATap() {
        List<Boolean> sprang = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            double pressedMs = standReady();
            web("mousePressed", pressedMs);
            tab.page().evaluate(HITCH);
            web("mouseReleased", pressedMs + 8 + 9 * trial);
            sprang.add(sprang());
        }
        assertThat(sprang).hasSize(TRIALS).containsOnly(true);
    }

    /** Returns the time, in milliseconds since 1970. */
    private double standReady() {
        Visit.restart(tab);
        tab.await("shadeVerse.status().tick > 0");
        return tab.read("(states.clear(), Date.now())", Double.class);
    }

    /** Waits for the web to have been used and let go. */
    private boolean sprang() {
        tab.await("states.has('spring') || states.has('air')");
        return tab.read("states.has('spring')", Boolean.class);
    }

    private void web(String type, double epochMs) {
        Visit.send(
                tab,
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", 100, "y", 100, "button", "right", "timestamp", epochMs / 1000));
    }
}
