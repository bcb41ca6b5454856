package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

@BrowserTest
class TrailerTest {
    private static final int B = 1;
    private static final int X = 2;

    @Test
    void byKeyboardItPlaysShowsItsOwnSourceAndLeavesTheTitleAsItWas(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.CHEAP).awaitScreen("title");
        Page page = tab.page();
        Object before = page.evaluate("JSON.stringify(shadeVerse.status())");
        page.keyboard().press("ArrowRight");
        page.keyboard().press("Enter");
        Visit.awaitMenu(tab, "film");
        assertThat(page.evaluate("performance.getEntriesByType('resource').some(file => file.name.endsWith('.java'))"))
                .as("the source is fetched before it is wanted")
                .isEqualTo(false);

        page.keyboard().press("c");
        awaitText(tab, "source", "film.shot(\"The ledge\"");
        awaitText(tab, "film-subtitle", "Race you");
        page.keyboard().press("Escape");
        Visit.awaitMenu(tab, "none");
        page.keyboard().press("Escape");
        Visit.idle(tab, 2);

        assertThat(page.isVisible("#play")).isTrue();
        assertThat(page.evaluate("JSON.stringify(shadeVerse.status())")).isEqualTo(before);
        page.click("#play");
        assertThat(tab.awaitScreen("play").errors()).isEmpty();
    }

    @Test
    void byTouchAndWithNoAudioItPlaysToItsEndWithSubtitles(Stage stage) {
        Tab tab = Visit.open(stage, Visit.phone(), Visit.CHEAP, "delete window.AudioContext")
                .awaitScreen("title");
        Page page = tab.page();
        page.tap("#watch-midnight");
        page.tap("#film-source");
        awaitText(tab, "source", "film.shot(\"Dawn\"");
        awaitText(tab, "film-subtitle", "Every morning");

        page.tap("#film-pause");
        SteppedClock clock = tab.stopClock();
        clock.step(2, 100_000);
        assertThat(page.textContent("#source")).contains("Dawn");
        page.tap("#film-pause");
        clock.step(40, 4000);

        assertThat(page.isVisible("#play")).isTrue();
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void byGamepadItOpensShowsItsSourceAndCloses(Stage stage) {
        Tab tab =
                Visit.open(stage, Visit.desktop(), Visit.CHEAP, FakePad.SCRIPT).awaitScreen("title");
        FakePad pad = new FakePad(tab);
        pad.plugIn("standard", "[0, 0, 0, 0]");
        pad.click(FakePad.DPAD_DOWN);
        pad.click(FakePad.A);
        pad.click(X);
        awaitText(tab, "source", "film.shot(");
        pad.click(B);

        assertThat(tab.page().isVisible("#play")).isTrue();
        assertThat(tab.status().tick()).isZero();
    }

    private static void awaitText(Tab tab, String id, String text) {
        tab.await("document.getElementById('" + id + "').textContent.includes('" + text + "')");
    }
}
