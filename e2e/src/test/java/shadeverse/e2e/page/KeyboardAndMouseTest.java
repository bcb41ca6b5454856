package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.e2e.stage.Stage;

class KeyboardAndMouseTest extends PlayedByHand<KeysAndMouse> {
    /** Refuses the lock on demand, as browsers do for a second after Esc. */
    private static final String REFUSABLE_LOCK = """
            const lock = Element.prototype.requestPointerLock;
            Element.prototype.requestPointerLock = function () {
              return window.refuseLock ? Promise.reject(new DOMException('Too soon', 'SecurityError')) : lock.call(this);
            };
            """;

    @Override
    void start(Stage stage) {
        tab = Visit.open(stage, Visit.desktop(), Visit.STREET, REFUSABLE_LOCK).play();
        hands = new KeysAndMouse(tab);
    }

    @Test
    void keysGoByPositionWhateverTheLayout() {
        key("keyDown", "KeyZ", "w"); // AZERTY's W
        assertThat(play(2).speed()).isZero();
        key("keyUp", "KeyZ", "w");
        key("keyDown", "KeyW", "ц");
        assertThat(heading(play(3))).isCloseTo(DOWN_THE_AVENUE, within(1.0));
        key("keyUp", "KeyW", "ц");
    }

    @ParameterizedTest
    @CsvSource({"KeyA,180", "KeyS,90", "KeyD,360"})
    void theOtherKeysRunLeftBackAndRight(String key, double heading) {
        tab.page().keyboard().down(key);
        double off = Math.IEEEremainder(heading(play(1)) - heading, 360);
        tab.page().keyboard().up(key);
        assertThat(off).isCloseTo(0, within(10.0));
    }

    @Test
    void losingFocusStopsARun() {
        hands.run();
        assertThat(play(3).speed()).isGreaterThan(20);
        tab.page().evaluate("dispatchEvent(new Event('blur'))");
        assertThat(play(8).speed()).isZero();
    }

    @Test
    void aSecondMouseButtonRegistersWhileTheFirstIsHeld() {
        tab.page().mouse().down();
        hands.press(Hands.Button.WEB);
        assertThat(play(3).state()).isEqualTo("swing");
        tab.page().mouse().up();
        assertThat(play(1).state()).isEqualTo("swing");
        hands.release(Hands.Button.WEB);
        assertThat(play(1).state()).isEqualTo("air");
    }

    @Test
    void oneHugeMouseDeltaIsDropped() {
        moveMouseBy(100);
        moveMouseBy(700);
        hands.run();
        assertThat(heading(play(2))).isCloseTo(DOWN_THE_AVENUE + 14, within(2.0));
    }

    @Test
    void losingThePointerLockPausesAndARefusedOneStillLetsADragTurnTheCamera() {
        tab.await("document.pointerLockElement");
        tab.page().evaluate("window.refuseLock = true; document.exitPointerLock()");
        Visit.awaitMenu(tab, "pause");
        hands.resume();
        tab.page().mouse().move(100, 150);
        tab.page().mouse().down();
        hands.lookRight(clock);
        tab.page().mouse().up();
        tab.page().mouse().move(500, 150); // no button, so no turn
        hands.run();
        assertThat(heading(play(2))).isCloseTo(DOWN_THE_AVENUE + 28, within(2.0));

        assertThat(tab.page().evaluate("document.pointerLockElement")).isNull();
        tab.page().evaluate("window.refuseLock = false");
        tab.page().mouse().click(300, 150);
        tab.await("document.pointerLockElement");
    }

    @Test
    void theArrowKeysWorkTheMenuAndEscLeavesIt() {
        hands.pause();
        for (String key : List.of("ArrowUp", "ArrowUp", "ArrowUp", "Space")) {
            tab.page().keyboard().press(key);
        }
        Visit.awaitMenu(tab, "settings");
        tab.page().keyboard().press("Escape");
        Visit.awaitMenu(tab, "pause");
        play(1);
        tab.page().keyboard().press("Escape");
        Visit.awaitMenu(tab, "none");
    }

    @Test
    void aJumpIsTheSameAt30And60And144Hertz() {
        double height = heightOfAJumpAt(60);
        assertThat(height).isGreaterThan(4);
        assertThat(heightOfAJumpAt(30)).isEqualTo(height);
        assertThat(heightOfAJumpAt(144)).isEqualTo(height);
    }

    /** A third of a second after the press. */
    private double heightOfAJumpAt(int hertz) {
        Visit.restart(tab);
        play(1);
        hands.press(Hands.Button.JUMP);
        clock.step(hertz / 6, 1000.0 / hertz);
        hands.release(Hands.Button.JUMP);
        clock.step(hertz / 6, 1000.0 / hertz);
        return tab.status().height();
    }

    private void key(String type, String code, String key) {
        Visit.send(tab, "Input.dispatchKeyEvent", Map.of("type", type, "code", code, "key", key));
    }

    private void moveMouseBy(int pixels) {
        tab.await("document.pointerLockElement");
        tab.page().evaluate("x => dispatchEvent(new MouseEvent('mousemove', { movementX: x }))", pixels);
    }
}
