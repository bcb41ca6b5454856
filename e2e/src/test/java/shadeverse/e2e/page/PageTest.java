package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Tab;

/** What the browser does to a running game. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PageTest {
    private Tab tab;

    @BeforeAll
    void load(Stage stage) {
        tab = Visit.open(stage, Visit.desktop(), "at=rooftop&" + Visit.CHEAP).play();
    }

    @BeforeEach
    void play() {
        Visit.restart(tab);
        tab.nextFrames(2);
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void statusHasItsSevenFieldsAndCannotBeWrittenThrough() {
        assertThat(tab.read("Object.keys(shadeVerse.status())", String[].class))
                .containsExactly("tick", "state", "pos", "vel", "view", "tier", "players");
        tab.page().evaluate("shadeVerse.status().pos[1] = -1; shadeVerse.status = null; window.shadeVerse = null");
        assertThat(tab.status().height()).isGreaterThan(28);
        assertThat(tab.page().evaluate("(({ view, tier, players }) => [view, tier, players])(shadeVerse.status())"))
                .isEqualTo(List.of("3d", "low", 1));
    }

    @Test
    void steadyPlayWritesOnlyCaptionsToThePageRunsNoAnimationAndShowsNoHintAtAPlace() {
        tab.await("!document.getElementById('compass-goal').hidden && shadeVerse.status().tick > 130");
        tab.page().evaluate("""
                () => {
                  window.writes = 0;
                  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
                  const speech = document.getElementById('speech');
                  new MutationObserver(changes => writes += changes.filter(change => !speech.contains(change.target)).length)
                    .observe(document, everything);
                }""");
        tab.await("shadeVerse.status().tick > " + (tab.status().tick() + 120));
        assertThat(tab.read("[writes, document.getAnimations().length]", int[].class))
                .containsExactly(0, 0);
        assertThat(tab.page().innerText("#hints")).isEmpty();
    }

    @Test
    void aHiddenTabPauses() {
        tab.page().evaluate("""
                Object.defineProperty(document, 'hidden', { value: true, configurable: true });
                document.dispatchEvent(new Event('visibilitychange'));
                delete document.hidden;""");
        Visit.awaitMenu(tab, "pause");
        int tick = tab.status().tick();
        Visit.idle(tab, 10);
        assertThat(tab.status().tick()).isEqualTo(tick);
    }

    @Test
    void theCanvasFollowsItsOwnBoxEvenWhilePausedAndLeaksNothing() {
        Object live = tab.page().evaluate("glCounters.live");
        tab.page().keyboard().press("Escape");
        int drawn = tab.framesDrawn();
        tab.page().evaluate("document.body.style.bottom = '60px'");
        tab.await("document.getElementById('canvas').height === 300 && glCounters.frames.length > " + drawn);
        tab.page().evaluate("document.body.style.bottom = ''");
        tab.await("document.getElementById('canvas').height === 360");
        assertThat(tab.page().evaluate("glCounters.live")).isEqualTo(live);
    }
}
