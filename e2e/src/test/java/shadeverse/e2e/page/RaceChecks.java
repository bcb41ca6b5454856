package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** Part of {@link ScreensTest}. */
abstract class RaceChecks {
    private static final int FRAME_MILLIS = 200;

    private final Tab tab;
    private final Page page;
    private final Keyboard keys;
    private SteppedClock clock;

    RaceChecks(Tab tab) {
        this.tab = tab;
        page = tab.page();
        keys = page.keyboard();
    }

    /** The avenue's race starts just behind the hero. */
    @BeforeEach
    void walkToTheStart() {
        clock = tab.stopClock();
        keys.down("KeyS");
        for (int frame = 0; frame < 12 && !page.isVisible("#prompt-use"); frame++) {
            clock.step(1, FRAME_MILLIS / 2);
        }
        keys.up("KeyS");
        assertThat(page.innerText("#race-card")).contains("Sunset Strip");
        assertThat(page.getAttribute("[data-verb=fly]", "data-allowed")).isEqualTo("no");
    }

    @AfterEach
    void letTimeRun() {
        clock.resume();
    }

    @Test
    void keysStartRetryAndGiveUpARace() {
        start(() -> keys.press("KeyE"));
        keys.down("KeyW");
        clock.step(11, FRAME_MILLIS);
        keys.up("KeyW");
        assertThat(Double.parseDouble(page.textContent("#race-clock"))).isBetween(0.4, 1.0);
        assertThat(x()).isLessThan(262);

        keys.press("KeyE");
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#race-clock")).isEqualTo("0.0");
        assertThat(x()).isEqualTo(268);
        giveUp(() -> keys.press("KeyK"));
    }

    @Test
    void aFingerStartsAndGivesUpARaceByItsPrompts() {
        Fingers fingers = new Fingers(tab);
        page.touchscreen().tap(330, 100);
        start(() -> fingers.tap("#prompt-use"));
        giveUp(() -> fingers.tap("#prompt-melee"));
    }

    @Test
    void aPadStartsAndGivesUpARace() {
        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        start(() -> pad.click(FakePad.Y));
        assertThat(page.innerText("#prompt-melee kbd:visible")).isEqualTo("X");
        giveUp(() -> pad.click(FakePad.X));
        pad.unplug();
    }

    private void start(Runnable use) {
        use.run();
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#count")).isEqualTo("3");
    }

    private void giveUp(Runnable strike) {
        strike.run();
        clock.step(2, FRAME_MILLIS);
        assertThat(page.textContent("#prompt-melee")).contains("Again to give up");
        page.evaluate("document.querySelector('#banner b').textContent = ''");
        strike.run();
        clock.step(2, FRAME_MILLIS);
        assertThat(page.isVisible("#race-clock")).isFalse();
        for (int frame = 0; frame < 6 && page.textContent("#banner").isEmpty(); frame++) {
            clock.step(1, FRAME_MILLIS); // It waits its turn behind an earlier test's banner.
        }
        assertThat(page.textContent("#banner")).isEqualTo("Race abandoned");
    }

    private double x() {
        return tab.read("shadeVerse.status().pos[0]", Double.class);
    }
}
