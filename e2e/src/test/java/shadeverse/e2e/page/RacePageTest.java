package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

@BrowserTest
class RacePageTest {
    private static final int FRAME_MILLIS = 200;

    @Test
    void aPlayerStartsRetriesAndGivesUpARace(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.STREET).awaitScreen("title");
        Page page = tab.page();
        Keyboard keys = page.keyboard();
        keys.press("Enter");
        SteppedClock clock = tab.awaitScreen("play").stopClock();

        // The avenue's race starts just behind the hero.
        keys.down("KeyS");
        for (int frame = 0; frame < 12 && !page.isVisible("#prompt-use"); frame++) {
            clock.step(1, FRAME_MILLIS / 2);
        }
        keys.up("KeyS");
        assertThat(page.innerText("#race-card")).contains("Sunset Strip");
        assertThat(page.getAttribute("[data-verb=fly]", "data-allowed")).isEqualTo("no");

        keys.press("KeyE");
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#count")).isEqualTo("3");
        keys.down("KeyW");
        clock.step(11, FRAME_MILLIS);
        keys.up("KeyW");
        assertThat(Double.parseDouble(page.textContent("#race-clock"))).isBetween(0.4, 1.0);
        assertThat(x(tab)).isLessThan(262);

        keys.press("KeyE");
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#race-clock")).isEqualTo("0.0");
        assertThat(x(tab)).isEqualTo(268);

        keys.press("KeyK");
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#prompt-melee")).contains("Again to give up");
        keys.press("KeyK");
        clock.step(2, FRAME_MILLIS);
        assertThat(page.isVisible("#race-clock")).isFalse();
        assertThat(page.textContent("#banner")).isEqualTo("Race abandoned");
        assertThat(tab.errors()).isEmpty();
    }

    private static double x(Tab tab) {
        return tab.read("shadeVerse.status().pos[0]", Double.class);
    }
}
