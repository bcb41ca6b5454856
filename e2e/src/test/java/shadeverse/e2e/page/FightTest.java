package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.e2e.page.Hands.Button;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** The Captain's first phase, fought on each device. All that it knows of the fight is what the HUD shows. */
@BrowserTest
class FightTest {
    private static final int MOST_FRAMES = 60;

    private Tab tab;
    private Hands hands;
    private SteppedClock clock;

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"keyboard", "touch", "gamepad"})
    void aPlayerShootsStrikesSlamsShocksDodgesAndSwaps(String device, Stage stage) {
        start(device, stage);
        int drawn = tab.framesDrawn();

        restart();
        assertThat(kind("boss")).isEqualTo("shot");
        assertThat(value("phases")).isEqualTo(3);
        tap(Button.SHOT);
        playUntil(() -> kind("boss").equals("open"));
        int afterShot = value("boss");
        assertThat(afterShot).isLessThan(100);
        hands.run();
        play(4);
        hands.letGoOfEverything();
        for (int strike = 0; strike < 4; strike++) {
            tap(Button.MELEE);
            play(2);
            assertThat(state()).isEqualTo("attack");
        }
        assertThat(value("boss")).isLessThan(afterShot - 2);

        restart();
        hands.press(Button.MELEE);
        play(4);
        assertThat(kind("hold")).isEqualTo("slam");
        assertThat(value("hold")).isBetween(45, 65);
        playUntil(() -> !tab.page().isVisible("#hold"));
        assertThat(state()).isEqualTo("attack");

        restart();
        hands.press(Button.SHOT);
        playUntil(() -> state().equals("attack"));
        assertThat(tab.page().isVisible("#hold")).isTrue();
        assertThat(kind("hold")).isEqualTo("shock");

        restart();
        tap(Button.DODGE);
        playUntil(() -> state().equals("dodge"));

        restart();
        Status shadow = tab.status();
        tap(Button.SWAP);
        play(1);
        assertThat(tab.page().getAttribute("body", "data-hero")).isEqualTo("ghost");
        assertThat(tab.status().pos()).isNotEqualTo(shadow.pos());
        tap(Button.SWAP);
        playUntil(() -> value("health") < 100);
        assertThat(tab.page().getAttribute("body", "data-hero")).isEqualTo("shadow");
        assertThat(tab.page().isVisible("#hurt")).isTrue();

        assertThat(tab.page().locator(".thumb:visible").count()).isEqualTo(device.equals("touch") ? 5 : 0);
        assertThat(tab.framesSince(drawn)).allMatch(frame -> frame.links() == 0);
    }

    private void start(String device, Stage stage) {
        tab = Visit.open(
                        stage,
                        device.equals("touch") ? Visit.phone() : Visit.desktop(),
                        "at=boss&" + Visit.CHEAP,
                        FakePad.SCRIPT)
                .awaitScreen("title");
        switch (device) {
            case "touch" -> {
                Fingers fingers = new Fingers(tab);
                fingers.tap("#play");
                hands = fingers;
            }
            case "gamepad" -> {
                hands = new FakePad(tab);
                hands.letGoOfEverything();
                hands.resume();
            }
            default -> {
                hands = new KeysAndMouse(tab);
                hands.resume();
            }
        }
        tab.awaitScreen("play");
        clock = tab.stopClock();
    }

    private void restart() {
        hands.letGoOfEverything();
        play(1);
        Visit.restart(tab);
        play(1);
        playUntil(() -> tab.page().isVisible("#boss"));
    }

    private void tap(Button button) {
        hands.press(button);
        clock.skip(60);
        hands.release(button);
    }

    private void play(int frames) {
        clock.step(frames, 100);
    }

    private void playUntil(BooleanSupplier condition) {
        for (int frames = 0; !condition.getAsBoolean(); frames++) {
            assertThat(frames)
                    .as("frames waited, with the hero at %s", tab.status())
                    .isLessThan(MOST_FRAMES);
            play(1);
        }
    }

    private String state() {
        return tab.status().state();
    }

    private String kind(String id) {
        return tab.page().getAttribute("#" + id, "data-kind");
    }

    private int value(String id) {
        return tab.read(
                "Number(document.getElementById('" + id + "').style.getPropertyValue('--value'))", Integer.class);
    }
}
