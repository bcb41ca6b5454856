package shadeverse.net.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private final Pacer pacer = new Pacer();

    private int frame(double now) {
        int ticks = 0;
        while (pacer.nextTick(now)) {
            ticks++;
        }
        return ticks;
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 7, 30, 60, 144})
    void gameTimeKeepsPaceDownToFourFramesASecond(int hertz) {
        int ticks = 0;
        for (int frame = 0; frame <= 10 * hertz; frame++) {
            ticks += frame(5000 + frame * 1000.0 / hertz);
        }
        assertThat(ticks).isEqualTo(600);
    }

    @Test
    void aLongerGapIsNotCaughtUp() {
        frame(0);
        assertThat(frame(60_000)).isEqualTo(15);
        assertThat(frame(60_017)).isEqualTo(1);
    }

    @Test
    void aPauseIsNotPlayed() {
        frame(0);
        pacer.restart(200);
        assertThat(frame(210)).isZero();
    }

    @Test
    void thePictureBlendsByTheTimeSinceTheLastTick() {
        frame(0);
        frame(25);
        assertThat(pacer.alpha(25)).isCloseTo(0.5f, within(0.001f));
    }
}
