package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.Tab;

/**
 * Real time and real hitches: the page's thread is blocked, and each event arrives late with the stamp of when the hand
 * moved. A game that timed presses by their arrival would read every one of these wrongly.
 */
@BrowserTest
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
    private Device device;

    @ParameterizedTest
    @EnumSource
    void everyHoldReadsAsAHoldAndEveryTapAsATap(Device played, Stage stage) {
        device = played;
        tab = Visit.open(stage, device.options().setViewportSize(320, 200).setDeviceScaleFactor(1), Visit.STREET);
        tab.awaitScreen("title").page().evaluate("() => {" + STATE_LOG + "}");
        List<Boolean> holdsSprang = new ArrayList<>();
        List<Boolean> tapsSprang = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            holdsSprang.add(pressInsideAHitch(225 + 7 * trial));
            tapsSprang.add(pressAcrossAHitch(8 + 9 * trial));
        }
        assertThat(holdsSprang).hasSize(TRIALS).containsOnly(false);
        assertThat(tapsSprang).hasSize(TRIALS).containsOnly(true);
    }

    /** Press and release arrive together, after the hitch. */
    private boolean pressInsideAHitch(double lengthMs) {
        double pressedMs = standReady();
        tab.page().evaluate(HITCH);
        web(true, pressedMs);
        web(false, pressedMs + lengthMs);
        return sprang();
    }

    /** The press arrives on time, and the hitch holds up the release. */
    private boolean pressAcrossAHitch(double lengthMs) {
        double pressedMs = standReady();
        web(true, pressedMs);
        tab.page().evaluate(HITCH);
        web(false, pressedMs + lengthMs);
        return sprang();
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

    private void web(boolean down, double epochMs) {
        Map<String, Object> event = new HashMap<>(Map.of("timestamp", epochMs / 1000));
        if (device == Device.LAPTOP) {
            event.putAll(Map.of("type", down ? "mousePressed" : "mouseReleased", "x", 100, "y", 50, "button", "right"));
            Visit.send(tab, "Input.dispatchMouseEvent", event);
        } else {
            BoundingBox button = tab.page().locator("[data-action=WEB]").boundingBox();
            Map<String, Double> finger = Map.of("x", button.x + button.width / 2, "y", button.y + button.height / 2);
            event.putAll(Map.of("type", down ? "touchStart" : "touchEnd", "touchPoints", List.of(finger)));
            Visit.send(tab, "Input.dispatchTouchEvent", event);
        }
    }
}
