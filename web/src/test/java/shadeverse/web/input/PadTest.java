package shadeverse.web.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static shadeverse.web.input.PadReading.axis;
import static shadeverse.web.input.PadReading.button;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadTest {
    private final Heard heard = new Heard();
    private final PadReading reading = new PadReading();
    private Pad pad = new Pad(heard.mixer, PadLayout.standard(), false);

    @ParameterizedTest
    @CsvSource({"0,JUMP", "1,DODGE", "2,MELEE", "5,SHOT", "6,WEB", "9,PAUSE"})
    void theStandardButtonsAreABXRbLtAndStart(int index, Action action) {
        set(button(index), 1, 5);
        set(button(index), 0, 9);
        assertThat(heard.actions)
                .containsExactly("switch GAMEPAD", "press " + action + " 5", "release " + action + " 9");
    }

    @Test
    void aReboundButtonTradesPlacesButTheSticksAndTheDpadKeepTheirJobs() {
        PadLayout layout = PadLayout.standard();
        assertThat(rebind(layout, PadControl.JUMP, button(9))).isEqualTo(new Rebound(true, "Start", "Pause"));
        assertThat(layout.name(PadControl.PAUSE, true)).isEqualTo("A");
        String before = layout.toText();
        assertThat(rebind(layout, PadControl.JUMP, axis(1))).isEqualTo(new Rebound(false, "Axis 2", "the sticks"));
        assertThat(rebind(layout, PadControl.JUMP, button(13))).isEqualTo(new Rebound(false, "D-pad", "the menus"));
        assertThat(rebind(layout, PadControl.SWAP, button(2))).isEqualTo(new Rebound(false, "X", "Strike"));
        assertThat(layout.toText()).isEqualTo(before);

        rebind(layout, PadControl.SWAP, button(4));
        pad = new Pad(heard.mixer, layout, false);
        set(button(13), 1, 1);
        set(button(4), 1, 2);
        assertThat(heard.actions).containsExactly("switch GAMEPAD", "press MENU_DOWN 1", "press SWAP 2");
        rebind(layout, PadControl.SWAP, button(12));
        assertThat(layout.toText()).isEqualTo(before);
    }

    private static Rebound rebind(PadLayout layout, PadControl control, int channel) {
        PadLayout learnt = new PadLayout();
        learnt.bind(control, channel, 1);
        return layout.adopt(control, learnt, true);
    }

    @Test
    void driftMovesNothingAndDoesNotCountAsPickingThePadUp() {
        for (int stickAxis = 0; stickAxis < 4; stickAxis++) {
            set(axis(stickAxis), 0.13f, 0);
        }
        pad.turnCamera(1);
        assertThat(new float[] {heard.right, heard.forward, heard.turnedDegrees})
                .containsOnly(0);
        assertThat(heard.actions).isEmpty();
    }

    @Test
    void theDeadZoneIsRoundSoASlightAngleSurvives() {
        set(axis(0), 0.1f, 0);
        set(axis(1), -0.9f, 0);
        assertThat(heard.right / heard.forward).isCloseTo(0.1f / 0.9f, within(1e-5f));
    }

    @Test
    void aTremblingTriggerIsOnePress() {
        for (float depth : new float[] {0.36f, 0.33f, 0.37f, 0.25f, 0.4f}) {
            set(button(6), depth, 0);
        }
        assertThat(heard.actions).containsExactly("switch GAMEPAD", "press WEB 0");
    }

    @Test
    void anUnknownPadsTriggerRestingOnACameraAxisDoesNotSpinTheView() {
        pad = new Pad(heard.mixer, PadLayout.standard(), true);
        set(axis(2), -1, 0);
        pad.turnCamera(1);
        assertThat(heard.turnedDegrees).isZero();
    }

    @Test
    void setUpLearnsInvertedSticksAndATriggerThatIsAnAxis() {
        reading.channels[axis(2)] = -1; // a trigger at rest
        reading.channels[axis(9)] = 3.3f; // a hat switch at rest
        reading.channels[button(3)] = 1; // still held from choosing the menu item
        PadSetup setup = new PadSetup(reading, PadSetup.STEPS);
        assertThat(setup.watch(reading)).isFalse();
        reading.channels[button(3)] = 0;
        int[] channels = {
            axis(4),
            axis(3),
            axis(1),
            axis(0),
            button(3),
            axis(2),
            button(7),
            button(11),
            button(0),
            button(1),
            button(2),
            button(4),
            button(5)
        };
        for (int channel : channels) {
            float rest = reading.channels[channel];
            reading.channels[channel] = 1;
            assertThat(setup.watch(reading)).isFalse();
            reading.channels[channel] = rest;
            assertThat(setup.watch(reading)).isTrue();
        }
        assertThat(setup.done()).isTrue();

        pad = new Pad(heard.mixer, PadLayout.fromText(setup.layout().toText()), false);
        set(axis(4), 1, 1);
        set(axis(2), 1, 2);
        set(button(3), 1, 3);
        assertThat(heard.forward).isEqualTo(1);
        assertThat(heard.actions).containsExactly("switch GAMEPAD", "press WEB 2", "press JUMP 3");
    }

    @Test
    void aDamagedStoredLayoutIsNotUsed() {
        String whole = PadLayout.standard().toText();
        assertThat(PadSetup.isComplete(PadLayout.fromText(whole))).isTrue();
        assertThat(PadSetup.isComplete(PadLayout.fromText(whole.replace("JUMP+0", "JUMP+999"))))
                .isFalse();
    }

    private void set(int channel, float value, double timeMs) {
        reading.channels[channel] = value;
        pad.read(reading, timeMs);
    }
}
