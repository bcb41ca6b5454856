package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.host.simulate.BaseGame;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.world.Place;
import shadeverse.tools.browser.Tab;

/** One first visit, in order: the title, and then the lessons. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class TitleTest {
    private static final int HEIGHT = 412;
    private static final String NOTED_NOTICES = """
            window.notices = [];
            new MutationObserver((changes) => changes.forEach(({ target, addedNodes }) => {
              if (target.id === 'notices') addedNodes.forEach((notice) => notices.push(notice.textContent));
            })).observe(document, { subtree: true, childList: true });
            """;

    private Tab tab;
    private Page page;

    @BeforeAll
    void load(Stage stage) {
        tab = Visit.open(
                        stage,
                        Visit.desktop().setViewportSize(915, HEIGHT).setReducedMotion(ReducedMotion.REDUCE),
                        "at=%3Cb%3Emoon%3C/b%3E&time=25:00&weather=snow&view=2d&q=low&scale=0.25",
                        NOTED_NOTICES,
                        FakePad.SCRIPT)
                .awaitScreen("title");
        page = tab.page();
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    @Order(1)
    void senselessParametersAreNamedAsTextAndTheRestStillHold() {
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

    @Test
    @Order(2)
    void theTitleSaysShadeVerseListsBothControlMapsAndAnyKeyStartsTheHints() {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        tab.await("document.body.dataset.motion === 'full'");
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
        page.keyboard().up("KeyW");
        hintAndSpeechLeaveTheHeroInSight();
        page.keyboard().press("KeyE");
        awaitNoLessons();
    }

    @Test
    @Order(3)
    void aPadSkipsTheLessons() {
        beginAgain();
        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        pad.click(FakePad.A);
        assertThat(page.innerText("#prompt-use kbd:visible")).isEqualTo("Y");
        pad.click(FakePad.Y);
        awaitNoLessons();
        pad.unplug();
    }

    @Test
    @Order(4)
    void aFingerSkipsTheLessons() {
        beginAgain();
        page.evaluate("Element.prototype.requestFullscreen = async () => {}");
        Fingers fingers = new Fingers(tab);
        fingers.down(Fingers.CAMERA, 500, 150);
        fingers.lift(Fingers.CAMERA);
        tab.await("document.body.dataset.device === 'touch' && document.body.dataset.hint === 'move'");
        hintAndSpeechLeaveTheHeroInSight();
        BoundingBox skip = page.locator("#prompt-use").boundingBox();
        fingers.down(Fingers.CAMERA, skip.x + skip.width / 2, skip.y + skip.height / 2);
        fingers.lift(Fingers.CAMERA);
        awaitNoLessons();
    }

    private void beginAgain() {
        Visit.play(tab, new Progress());
        tab.await("!document.getElementById('prompt-use').hidden");
    }

    /** He stands from the middle of the screen to 84% of the way down. */
    private void hintAndSpeechLeaveTheHeroInSight() {
        BoundingBox hint = page.locator("#hints").boundingBox();
        assertThat(hint.y + hint.height).isLessThan(0.2 * HEIGHT);
        assertThat(tab.read("document.getElementById('speech').getBoundingClientRect().bottom", Double.class))
                .isGreaterThan(0.95 * HEIGHT);
    }

    private void awaitNoLessons() {
        tab.await("document.body.dataset.hint === 'none' && document.getElementById('prompt-use').hidden");
    }
}
