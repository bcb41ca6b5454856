package shadeverse.net.input;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.Playground.CONTENT;
import static shadeverse.sim.hero.Button.JUMP;
import static shadeverse.sim.hero.Button.WEB;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.net.room.Pacer;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;

class ControlsTest {
    private record Action(double millis, Consumer<Controls> effect) {}

    private final List<Action> actions = new ArrayList<>();

    private void press(Button button, double from, double millis) {
        actions.add(new Action(from, controls -> controls.press(button, from)));
        actions.add(new Action(from + millis, controls -> controls.release(button, from + millis)));
    }

    private void stick(float right, float forward, double at) {
        actions.add(new Action(at, controls -> controls.stick(right, forward, at)));
    }

    /** As in a browser: a frame first hears of all that happened since the last, then plays its ticks. */
    private List<Command> play(double frameMillis, double seconds) {
        Controls controls = new Controls(CONTENT.tuning().input());
        Pacer pacer = new Pacer();
        actions.sort((a, b) -> Double.compare(a.millis, b.millis));
        ArrayDeque<Action> waiting = new ArrayDeque<>(actions);
        List<Command> commands = new ArrayList<>();
        for (int frame = 0; frame * frameMillis <= seconds * 1000 + 1; frame++) {
            while (!waiting.isEmpty() && waiting.getFirst().millis <= frame * frameMillis) {
                waiting.removeFirst().effect.accept(controls);
            }
            while (pacer.nextTick(frame * frameMillis)) {
                commands.add(controls.command(pacer.tickMillis(), commands.size()));
            }
        }
        return commands;
    }

    private static Predicate<Command> endsAHoldOf(Button button) {
        return command -> (command.released() & button.bit()) != 0 && command.isHeld(button);
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 30, 59.94, 144, 240})
    void everyFrameRateGivesTheSameCommands(double hertz) {
        stick(0.3f, 1, 105);
        press(JUMP, 207, 95);
        press(WEB, 611, 870);
        press(WEB, 1693, 219);
        press(JUMP, 2204, 185);
        assertThat(play(1000 / hertz, 3).subList(0, 170))
                .isEqualTo(play(Ticks.MILLIS, 3).subList(0, 170));
    }

    @ParameterizedTest
    @CsvSource({"WEB, 220, true", "WEB, 221, false", "JUMP, 180, true", "JUMP, 181, false", "MELEE, 220, true"})
    void aHoldIsAPressLongerThanItsThreshold(Button button, double millis, boolean tap) {
        press(button, 103, millis);
        assertThat(play(Ticks.MILLIS, 1).stream().anyMatch(command -> command.wasTapped(button)))
                .isEqualTo(tap);
    }

    @ParameterizedTest
    @CsvSource({"260, 0, 24", "90, 24, 0"})
    void under400MillisecondHitchesEveryPressKeepsItsVerdict(double millis, int taps, int holds) {
        for (int i = 0; i < 24; i++) {
            press(WEB, 10 + i * 817, millis);
        }
        List<Command> commands = play(400, 21);
        assertThat(commands).filteredOn(command -> command.wasPressed(WEB)).hasSize(24);
        assertThat(commands).filteredOn(command -> command.wasTapped(WEB)).hasSize(taps);
        assertThat(commands).filteredOn(endsAHoldOf(WEB)).hasSize(holds);
    }

    @Test
    void aPressInTheTimeThatAHitchDropsKeepsItsLength() {
        press(WEB, 420, 100);
        assertThat(play(400, 2)).filteredOn(command -> command.isDown(WEB)).hasSize(6);
    }

    @Test
    void twoPressesInsideOneTickBothArrive() {
        press(JUMP, 101, 3);
        press(JUMP, 107, 3);
        assertThat(play(250, 1)).filteredOn(command -> command.wasPressed(JUMP)).hasSize(2);
    }

    @Test
    void aFlickOfTheStickInsideOneTickArrives() {
        stick(0, 1, 102);
        stick(0, 0, 108);
        assertThat(play(250, 1)).filteredOn(command -> command.moveZ() < 0).hasSize(1);
    }

    @Test
    void aKeysAutoRepeatIsOnePress() {
        press(WEB, 100, 500);
        actions.add(new Action(550, controls -> controls.press(WEB, 550)));
        List<Command> commands = play(Ticks.MILLIS, 1);
        assertThat(commands).filteredOn(command -> command.wasPressed(WEB)).hasSize(1);
        assertThat(commands).filteredOn(endsAHoldOf(WEB)).hasSize(1);
    }

    @Test
    void losingFocusReleasesEverythingAndTapsNothing() {
        stick(0, 1, 50);
        press(WEB, 100, 5000);
        actions.add(new Action(150, controls -> controls.releaseAll(150)));
        List<Command> commands = play(Ticks.MILLIS, 1);
        assertThat(commands).noneMatch(command -> command.wasTapped(WEB));
        assertThat(commands).last().matches(command -> command.down() == 0 && command.moveZ() == 0);
    }

    @Test
    void aDiagonalOnTheKeyboardIsNoFasterThanStraightAhead() {
        stick(1, 1, 0);
        assertThat(play(Ticks.MILLIS, 1)).last().matches(command -> command.moveX() == 90 && command.moveZ() == -90);
    }
}
