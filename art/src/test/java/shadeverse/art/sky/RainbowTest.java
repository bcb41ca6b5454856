package shadeverse.art.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RainbowTest {
    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int BLUE = 2;

    private static int light(float degrees, int channel) {
        return (Rainbow.at(degrees) >> (8 * channel)) & 0xFF;
    }

    private static float brightest(int channel, int from, int to) {
        return IntStream.range(10 * from, 10 * to)
                .mapToObj(tenths -> tenths / 10f)
                .max(Comparator.comparingInt(degrees -> light(degrees, channel)))
                .orElseThrow();
    }

    @Test
    void waterPutsTheBowsAt42And51Degrees() {
        assertThat(Rainbow.bowDegrees(1.333, 1)).isCloseTo(42.1f, within(0.1f));
        assertThat(Rainbow.bowDegrees(1.333, 2)).isCloseTo(50.9f, within(0.1f));
    }

    @Test
    void theRedEdgesFaceEachOtherAndTheSecondBowIsFainter() {
        assertThat(brightest(RED, 38, 46)).isGreaterThan(brightest(BLUE, 38, 46));
        assertThat(brightest(RED, 46, 58)).isLessThan(brightest(BLUE, 46, 58));
        assertThat(light(brightest(GREEN, 46, 58), GREEN)).isLessThan(light(brightest(GREEN, 38, 46), GREEN) / 2);
    }

    @Test
    void theBandBetweenIsDarkerThanTheSkyOnEitherSide() {
        assertThat(light(46, GREEN)).isLessThan(light(57, GREEN));
        assertThat(light(57, GREEN)).isLessThan(light(38, GREEN));
    }
}
