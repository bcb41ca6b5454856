package shadeverse.art.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecipeTest {
    private static final int HERTZ = 32_000;

    private final Tape tape = new Tape(HERTZ);

    @Test
    void thereAreOver35EffectsAndNoTwoTakesAreAlike() {
        assertThat(Sfx.values()).hasSizeGreaterThan(35);
        assertThat(Arrays.stream(Sfx.values())
                        .flatMap(sfx -> IntStream.range(0, sfx.takes).mapToObj(take -> {
                            sfx.record(tape, take);
                            return Arrays.hashCode(recording());
                        })))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void anEffectIsTheSameEachTimeAndNeitherClicksNorClips(Sfx sfx) {
        sfx.record(tape, 0);
        float[] first = recording();
        Drone.SEA.record(tape);
        sfx.record(tape, 0);
        assertThat(recording()).isEqualTo(first);
        assertThat(first[0]).isCloseTo(0, within(0.01f));
        assertThat(first[first.length - 1]).isCloseTo(0, within(0.001f));
        assertThat(IntStream.range(0, first.length).allMatch(i -> Math.abs(first[i]) <= 1.0001f))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aDronesSeamIsNoRougherThanItsNeighbours(Drone drone) {
        drone.record(tape);
        float[] loop = recording();
        double roughest = IntStream.range(0, 200)
                .mapToDouble(i -> Math.max(
                        Math.abs(loop[i + 1] - loop[i]),
                        Math.abs(loop[loop.length - 1 - i] - loop[loop.length - 2 - i])))
                .max()
                .orElseThrow();
        assertThat((double) Math.abs(loop[0] - loop[loop.length - 1])).isLessThanOrEqualTo(roughest);
    }

    @ParameterizedTest
    @EnumSource(from = "STRINGS", to = "BASS")
    void anInstrumentIsInTuneToATenthOfASemitone(Instrument instrument) {
        instrument.record(tape, 196);
        float[] note = recording();
        // A note repeats after whole periods. Ten of them, so that a sample's error is small.
        float tenPeriods = 10 * HERTZ / 196f;
        int best = IntStream.range((int) (0.96f * tenPeriods), (int) (1.04f * tenPeriods))
                .boxed()
                .max(Comparator.comparingDouble(lag -> IntStream.range(0, note.length - lag)
                        .mapToDouble(i -> note[i] * note[i + lag])
                        .sum()))
                .orElseThrow();
        assertThat(tenPeriods / best).isCloseTo(1, within(0.006f));
    }

    private float[] recording() {
        return Arrays.copyOf(tape.samples, tape.length());
    }
}
