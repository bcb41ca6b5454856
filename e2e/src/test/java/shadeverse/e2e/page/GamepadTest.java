package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;

class GamepadTest extends PlayedByHand<FakePad> {
    @Override
    void start(Stage stage) {
        tab = Visit.open(stage, Visit.desktop(), Visit.STREET, FakePad.SCRIPT).awaitScreen("title");
        hands = new FakePad(tab);
        hands.letGoOfEverything();
        hands.click(FakePad.A);
        assertThat(tab.page().getAttribute("body", "data-device")).isEqualTo("gamepad");
    }

    @Test
    void aDriftingStickMovesNothingAndHalfATiltRunsSlowly() {
        hands.axis(0, 0.12);
        hands.axis(1, -0.14);
        hands.axis(2, 0.15);
        assertThat(play(5).speed()).isZero();
        hands.axis(0, 0);
        hands.axis(1, -0.55);
        Status jogging = play(4);
        assertThat(jogging.speed()).isBetween(4.0, 16.0);
        assertThat(heading(jogging)).isCloseTo(DOWN_THE_AVENUE, within(0.5));
    }

    @Test
    void unpluggingPausesAndLetsGoOfEverything() {
        hands.run();
        hands.press(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("swing");
        hands.unplug();
        Visit.awaitMenu(tab, "pause");
        tab.page().keyboard().press("Enter");
        assertThat(play(2).state()).isEqualTo("air");
        playUntil("ground");
        assertThat(play(10).speed()).isZero();
    }

    @Test
    void anotherDeviceWithAStuckButtonGivesWayAtTheFirstPress() {
        tab.page().evaluate("""
                fakePad.other = { ...structuredClone(fakePad.pad), index: 0, id: 'Pedals' };
                fakePad.other.buttons[16] = { pressed: true, value: 1 };""");
        play(1);
        hands.press(Hands.Button.WEB);
        assertThat(play(3).state()).isEqualTo("swing");
        tab.page().evaluate("fakePad.other = null");
    }

    @Test
    void theDpadAndTheStickWorkTheMenu() {
        hands.pause();
        hands.click(FakePad.DPAD_DOWN);
        hands.axis(1, 1);
        hands.axis(1, 0.9);
        assertThat(tab.page().evaluate("document.activeElement.id"))
                .isEqualTo(tab.page().locator("#menu button:visible").nth(2).getAttribute("id"));
    }

    @Test
    void aPadWithNoStandardMappingCanBeSetUpAndIsRemembered() {
        String triggerRestsOnAxisTwo = "[0, 0, -1, 0, 0]";
        hands.unplug();
        hands.plugIn("", triggerRestsOnAxisTwo);
        Visit.awaitNotice(tab, "layout is unknown");
        tab.page().evaluate("document.getElementById('pad-setup').click()");
        Visit.awaitMenu(tab, "pad");
        for (int axis : List.of(4, 3, 1, 0)) {
            hands.axis(axis, 1);
            hands.axis(axis, 0);
        }
        assertThat(tab.page().innerText("#pad-prompt")).contains("Jump");
        hands.click(14);
        hands.axis(2, 1);
        hands.axis(2, -1);
        hands.click(15);
        for (int button : List.of(16, 3, 4, 5, 6, 7)) {
            hands.click(button);
        }
        assertThat(tab.page().textContent("#footnote")).isEqualTo("Gamepad layout saved.");

        hands.unplug();
        hands.plugIn("", triggerRestsOnAxisTwo);
        hands.click(14);
        Visit.awaitMenu(tab, "none");
        hands.axis(4, 1);
        assertThat(heading(play(4))).isCloseTo(DOWN_THE_AVENUE, within(1.0));
        hands.axis(2, 1);
        assertThat(play(1).state()).isEqualTo("swing");
        hands.unplug();
    }
}
