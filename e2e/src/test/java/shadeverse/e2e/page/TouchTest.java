package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;

class TouchTest extends PlayedByHand<Fingers> {
    /** Notes the requests, and refuses two of them as many phones do. */
    private static final String NOTED_REQUESTS = """
            window.asked = [];
            Element.prototype.requestFullscreen = async () => asked.push('full screen');
            screen.orientation.lock = (side) => (asked.push(side), Promise.reject(new Error('refused')));
            navigator.wakeLock.request = () => (asked.push('wake lock'), Promise.reject(new Error('refused')));
            """;

    private static final int NOTCH = 44;
    private static final int HOME_BAR = 21;

    @Override
    void start(Stage stage) {
        tab = Visit.open(stage, Visit.phone(), Visit.STREET, NOTED_REQUESTS).awaitScreen("title");
        hands = new Fingers(tab);
        assertThat(tab.page().innerText("#play")).isEqualTo("Tap to start");
        assertThat(tab.page().isVisible("#controls")).isFalse();
        hands.tap("#play");
        tab.await("asked.length === 3");
        assertThat(tab.read("asked", String[].class))
                .containsExactlyInAnyOrder("full screen", "landscape", "wake lock");
    }

    @Test
    void stickCameraAndTwoButtonsEachKeepTheirOwnFinger() {
        hands.run();
        hands.down(Fingers.CAMERA, 330, 70);
        hands.press(Hands.Button.JUMP);
        playUntil("glide");
        hands.press(Hands.Button.WEB);
        hands.slide(Fingers.on(Hands.Button.WEB), 60, 60); // far off its button, into the stick's half
        assertThat(play(3).state()).isEqualTo("swing");
        hands.release(Hands.Button.JUMP);
        assertThat(play(1).state()).isEqualTo("swing");
        hands.release(Hands.Button.WEB);
        Status released = playUntil("air");
        hands.slide(Fingers.CAMERA, 530, 70);
        assertThat(heading(play(4))).isGreaterThan(heading(released) + 5);
    }

    @Test
    void aCancelledTouchLetsGoOfEverythingAndIsNoTap() {
        hands.run();
        hands.press(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("swing");
        hands.cancel();
        assertThat(play(1).state()).isEqualTo("air");
        playUntil("ground");
        assertThat(play(10).speed()).isZero();
    }

    @Test
    void theButtonsAreThumbSizedInsideTheSafeAreaAndDiveShowsOnlyInTheAir() {
        assertThat(tab.page().locator(".thumb:visible").count()).isEqualTo(4);
        tap(Hands.Button.WEB);
        playUntil("air");
        insets(Map.of("left", NOTCH, "right", NOTCH, "bottom", HOME_BAR));
        List<BoundingBox> boxes = tab.page().locator(".thumb:visible").all().stream()
                .map(Locator::boundingBox)
                .toList();
        insets(Map.of());
        assertThat(boxes).hasSize(5).allSatisfy(box -> {
            assertThat(box.width).isBetween(70.0, 92.0);
            assertThat(box.x + box.width).isLessThanOrEqualTo(640 - NOTCH);
            assertThat(box.y + box.height).isLessThanOrEqualTo(320 - HOME_BAR - 10);
        });
    }

    @Test
    void gesturesNeitherZoomNorScrollNorSelectNorOpenAMenu() {
        hands.down(1, 300, 100);
        hands.down(2, 340, 100);
        hands.slide(1, 150, 250);
        hands.slide(2, 500, 40);
        hands.lift(1);
        hands.lift(2);
        hands.pause();
        Visit.awaitMenu(tab, "pause");
        Visit.send(tab, "Input.synthesizePinchGesture", Map.of("x", 320, "y", 60, "scaleFactor", 2));
        Visit.send(tab, "Input.synthesizeTapGesture", Map.of("x", 80, "y", 45, "tapCount", 2));
        Visit.send(tab, "Input.synthesizeTapGesture", Map.of("x", 80, "y", 45, "duration", 800));
        assertThat(tab.read("[visualViewport.scale, scrollY, String(getSelection()).length]", double[].class))
                .containsExactly(1, 0, 0);
        String opensMenu = "document.body.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true }))";
        assertThat(tab.read(opensMenu, Boolean.class)).isFalse();
    }

    @Test
    void portraitPausesAndAsksToBeTurned() {
        assertThat(tab.page().isVisible("#turn")).isFalse();
        tab.page().setViewportSize(320, 640);
        Visit.awaitMenu(tab, "pause");
        assertThat(tab.page().innerText("#turn:visible")).contains("Turn your screen");
        tab.page().setViewportSize(640, 320);
        tab.await("!document.getElementById('turn').checkVisibility()");
    }

    @Test
    void aKeyPutsTheTouchButtonsAwayAndSaysSo() {
        tab.page().keyboard().press("ShiftLeft");
        Visit.awaitNotice(tab, "Keyboard and mouse");
        assertThat(tab.page().locator(".thumb:visible").count()).isZero();
        tab.page().touchscreen().tap(330, 70);
        Visit.awaitNotice(tab, "Touch controls");
        assertThat(tab.page().locator(".thumb:visible").count()).isEqualTo(4);
    }

    private void insets(Map<String, Integer> insets) {
        Visit.send(tab, "Emulation.setSafeAreaInsetsOverride", Map.of("insets", insets));
    }
}
