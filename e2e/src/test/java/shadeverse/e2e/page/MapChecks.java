package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import shadeverse.sim.progress.Progress;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;

/** Part of {@link ScreensTest}. */
abstract class MapChecks {
    private final Tab tab;

    MapChecks(Tab tab) {
        this.tab = tab;
    }

    @Test
    void keysSetAWaypointThatShowsInTheWorldAndClearsOnArrival() {
        press("Tab");
        Visit.awaitMenu(tab, "map");
        int tick = tab.status().tick();
        tab.page().keyboard().down("ArrowLeft");
        tab.await("document.getElementById('map-hero').getBoundingClientRect().x > 380");
        tab.page().keyboard().up("ArrowLeft");
        press("Enter");
        assertThat(tab.status().tick()).isEqualTo(tick);
        press("Tab");
        tab.page().waitForSelector("#waypoint-distance");
        assertThat(tab.page().innerText("#waypoint-distance")).matches("\\d{3} m");
        assertThat(centre("#waypoint-distance")[0])
                .as("straight down the avenue")
                .isBetween(290.0, 350.0);

        press("Tab");
        press("Enter");
        press("Escape");
        // It has snapped to the start of a race, just behind the hero.
        tab.page().keyboard().down("KeyS");
        tab.await("document.getElementById('waypoint').hidden");
        tab.page().keyboard().up("KeyS");
    }

    @Test
    void aPadZoomsPansAndCloses() {
        FakePad pad = new FakePad(tab);
        pad.plugIn("standard", "[0, 0, 0, 0]");
        pad.click(FakePad.SELECT);
        Visit.awaitMenu(tab, "map");
        pad.axis(1, 1);
        tab.await("document.getElementById('map-hero').getBoundingClientRect().y < 80");
        pad.axis(1, 0);
        pad.axis(3, -1);
        tab.await("document.getElementById('map-hero').getBoundingClientRect().y < -200");
        pad.axis(3, 0);
        pad.click(FakePad.SELECT);
        Visit.awaitMenu(tab, "none");
        pad.unplug();
    }

    @Test
    void fingersPinchTheMapAndTravelToALitBeacon() {
        Progress progress = new Progress();
        progress.set("beacon-park.lit", 1);
        Visit.play(tab, progress);
        tab.await("shadeVerse.status().tick > 5");
        Status start = tab.status();
        Fingers fingers = new Fingers(tab);
        // The compass is a button only once a finger is the device in use, and another test may have left keys or a
        // pad.
        fingers.down(Fingers.CAMERA, 380, 100);
        fingers.lift(Fingers.CAMERA);
        tab.await("document.body.dataset.device === 'touch'");
        fingers.tap("#compass");
        Visit.awaitMenu(tab, "map");
        Visit.idle(tab, 2);
        String beacon = "#map-pins [data-icon='beacon-lit']";
        double apart = centre("#map-hero")[0] - centre(beacon)[0];
        fingers.down(Fingers.STICK, 220, 160);
        fingers.down(Fingers.CAMERA, 420, 160);
        fingers.slide(Fingers.CAMERA, 370, 160);
        fingers.lift(Fingers.CAMERA);
        fingers.lift(Fingers.STICK);
        Visit.idle(tab, 2);
        assertThat((centre("#map-hero")[0] - centre(beacon)[0]) / apart).isCloseTo(0.75, within(0.05));

        tab.page().touchscreen().tap(centre(beacon)[0], centre(beacon)[1]);
        assertThat(tab.page().textContent("#map-deed")).isEqualTo("Travel");
        tab.page().tap("#map-act");
        tab.await("shadeVerse.status().pos[0] < 130");
        assertThat(tab.status().groundDistanceTo(start)).isBetween(120.0, 450.0);
    }

    private void press(String key) {
        tab.page().keyboard().press(key);
    }

    private double[] centre(String selector) {
        BoundingBox box = tab.page().locator(selector).boundingBox();
        return new double[] {box.x + box.width / 2, box.y + box.height / 2};
    }
}
