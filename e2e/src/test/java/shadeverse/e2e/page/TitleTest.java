package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.host.simulate.BaseGame;
import shadeverse.sim.world.Place;
import shadeverse.tools.browser.Tab;

@BrowserTest
class TitleTest {
    @Test
    void theTitleSaysShadeVerseListsBothControlMapsAndAnyKeyStartsTheHints(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop().setViewportSize(900, 420), Visit.CHEAP)
                .awaitScreen("title");
        Page page = tab.page();
        assertThat(page.title()).isEqualTo("Shade Verse");
        assertThat(page.textContent("h1:visible")).isEqualTo("Shade Verse");
        assertThat(page.innerText("#controls"))
                .contains("Right click", "Space", "Shift", "Esc", "LT", "Start", "Left click", "RB", "D-pad");
        page.keyboard().press("Tab");
        assertThat(page.getAttribute("body", "data-screen")).isEqualTo("title");

        page.keyboard().press("x");
        tab.awaitScreen("play").await("document.body.dataset.hint === 'move'");
        tab.await("shadeVerse.status().state === 'ground'");
        assertThat(tab.status().height()).as("dropped to the avenue").isLessThan(3);
        assertThat(page.innerText("#hints")).contains("to run, mouse to look").doesNotContain("thumb", "stick");
        page.keyboard().down("KeyW");
        tab.await("document.body.dataset.hint === 'swing'");
        assertThat(page.innerText("#prompts")).containsIgnoringCase("Skip");
        page.keyboard().press("KeyE");
        tab.await("document.body.dataset.hint === 'none' && document.getElementById('prompt-use').hidden");

        page.keyboard().press("Escape");
        page.click("#suits");
        Visit.awaitMenu(tab, "suits");
        page.keyboard().press("ArrowDown");
        page.keyboard().press("Enter");
        assertThat(page.innerText("#suits-screen :focus")).contains("10 orbs");
        assertThat(page.innerText("#suits-shadow [aria-pressed=true]")).containsIgnoringCase("Classic");
        page.keyboard().press("Escape");
        Visit.awaitMenu(tab, "pause");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void senselessParametersAreNamedAsTextAndTheRestStillHold(Stage stage) {
        String query = "at=%3Cb%3Emoon%3C/b%3E&time=25:00&weather=snow&view=2d&q=low&scale=0.25";
        Tab tab = Visit.open(stage, Visit.desktop().setReducedMotion(ReducedMotion.REDUCE), query, """
                window.notices = [];
                new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
                  if (target.id === 'notices') addedNodes.forEach((notice) => notices.push(notice.textContent));
                })).observe(document, { subtree: true, childList: true });
                """)
                .awaitScreen("title");
        List<String> places = new BaseGame().places().stream().map(Place::name).toList();
        int last = places.size() - 1;
        assertThat(tab.read("notices", String[].class))
                .containsExactly(
                        "Ignored “at=<b>moon</b>”: use " + String.join(", ", places.subList(0, last)) + " or "
                                + places.get(last) + ".",
                        "Ignored “time=25:00”: write it as HH:MM, from 00:00 to 23:59.",
                        "Ignored “weather=snow”: use clear, rain, storm or rainbow.",
                        "Ignored “view=2d”: the game does not have it yet.");
        assertThat(tab.page().evaluate("shadeVerse.status().tier")).isEqualTo("low");
        assertThat(tab.page().evaluate("document.getAnimations().length")).isEqualTo(0);
    }
}
