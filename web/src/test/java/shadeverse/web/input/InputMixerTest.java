package shadeverse.web.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class InputMixerTest {
    private final Heard heard = new Heard();
    private final InputMixer mixer = heard.mixer;

    @Test
    void anActionIsHeldUntilItsLastSourceLetsGo() {
        mixer.press("ShiftLeft", Action.DODGE, 1);
        mixer.press("ShiftRight", Action.DODGE, 2);
        mixer.release("ShiftLeft", 3);
        mixer.release("ShiftRight", 4);
        assertThat(heard.actions).containsExactly("press DODGE 1", "release DODGE 4");
    }

    @Test
    void aCancelledActionIsNeverAlsoReleased() {
        mixer.press("Space", Action.JUMP, 1);
        mixer.cancelActions(2);
        mixer.release("Space", 3);
        assertThat(heard.actions).containsExactly("press JUMP 1", "cancel JUMP 2");
    }

    @Test
    void diagonalKeysAndTwoSticksAreNoFasterThanOne() {
        mixer.move(Device.KEYBOARD, 1, 1, 0);
        mixer.move(Device.GAMEPAD, 0, 1, 0);
        assertThat(Stick.length(heard.right, heard.forward)).isCloseTo(1, within(1e-6f));
    }

    @Test
    void anIdlePadDoesNotStopTheKeys() {
        mixer.move(Device.KEYBOARD, 0, 1, 0);
        mixer.move(Device.GAMEPAD, 0, 0, 1);
        assertThat(heard.forward).isEqualTo(1);
    }
}
