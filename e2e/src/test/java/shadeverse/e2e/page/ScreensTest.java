package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Tab;

/** The screens that open from play share one page load. That page has no storage, which must not stop it. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ScreensTest {
    private static final String NO_STORAGE =
            "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })";

    private Tab tab;

    @BeforeAll
    void load(Stage stage) {
        tab = Visit.open(stage, Visit.phone(), Visit.STREET, FakePad.SCRIPT, NO_STORAGE)
                .play();
        Visit.awaitNotice(tab, "cannot save");
    }

    @BeforeEach
    void standAtTheStart() {
        Visit.restart(tab);
        tab.nextFrames(2);
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void featsAndMovesOpenAndCloseByKeysPadAndFinger() {
        Page page = tab.page();
        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        page.keyboard().press("Escape");
        for (String menu : List.of("feats", "moves")) {
            page.tap("#" + menu);
            Visit.awaitMenu(tab, menu);
            assertThat(page.isVisible("#controls")).isEqualTo(menu.equals("moves"));
            page.tap("#" + menu + "-close");
            page.keyboard().press("Enter");
            Visit.awaitMenu(tab, menu);
            page.keyboard().press("Escape");
            pad.click(FakePad.A);
            Visit.awaitMenu(tab, menu);
            pad.click(FakePad.B);
            Visit.awaitMenu(tab, "pause");
        }
        pad.unplug();
    }

    @Nested
    class TheMap extends MapChecks {
        TheMap() {
            super(tab);
        }
    }

    @Nested
    class PhotoMode extends PhotoChecks {
        PhotoMode() {
            super(tab);
        }
    }

    @Nested
    class Races extends RaceChecks {
        Races() {
            super(tab);
        }
    }

    @Nested
    class Suits extends SuitsChecks {
        Suits() {
            super(tab);
        }
    }
}
