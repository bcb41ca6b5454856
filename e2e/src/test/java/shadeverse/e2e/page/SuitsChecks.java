package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import shadeverse.sim.progress.Progress;
import shadeverse.tools.browser.Tab;

/** Part of {@link ScreensTest}. */
abstract class SuitsChecks {
    private final Tab tab;
    private final Page page;

    SuitsChecks(Tab tab) {
        this.tab = tab;
        page = tab.page();
    }

    @BeforeEach
    void pauseASaveThatOwnsTwoSuits() {
        Progress progress = new Progress();
        progress.set("orbs", 12);
        progress.set("suit-ember.owned", 1);
        progress.set("suit-lagoon.owned", 1);
        Visit.play(tab, progress);
        page.keyboard().press("Escape");
        assertThat(page.textContent("#pause-deeds")).contains("12 orbs");
    }

    @Test
    void keysDressBothHeroesButNotInALockedSuit() {
        press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Enter", "ArrowDown", "Enter");
        press("ArrowRight", "Enter");
        bothAreDressedAndLeaveBy(() -> press("Escape"));
    }

    @Test
    void aPadDoesTheSame() {
        FakePad pad = new FakePad(tab);
        pad.letGoOfEverything();
        List.of(FakePad.DPAD_DOWN, FakePad.DPAD_DOWN, FakePad.DPAD_DOWN, FakePad.DPAD_DOWN, FakePad.A)
                .forEach(pad::click);
        pad.axis(0, 1);
        pad.axis(0, 0);
        List.of(FakePad.A, FakePad.DPAD_DOWN, FakePad.A, FakePad.DPAD_RIGHT, FakePad.A)
                .forEach(pad::click);
        bothAreDressedAndLeaveBy(() -> pad.click(FakePad.B));
        pad.unplug();
    }

    @Test
    void aFingerDoesTheSame() {
        Fingers fingers = new Fingers(tab);
        page.tap("#suits");
        for (String suit : List.of("Ember", "Lagoon", "Sunset")) {
            fingers.tap(".hanger:has-text('" + suit + "')");
        }
        bothAreDressedAndLeaveBy(() -> fingers.tap("#suits-close"));
    }

    private void bothAreDressedAndLeaveBy(Runnable back) {
        assertThat(page.innerText("#suits-screen :focus")).contains("Sunset", "20 orbs");
        assertThat(page.locator(".hanger[aria-pressed=true] span").allTextContents())
                .containsExactly("Ember", "Lagoon");
        back.run();
        Visit.awaitMenu(tab, "pause");
    }

    private void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }
}
