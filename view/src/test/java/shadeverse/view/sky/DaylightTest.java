package shadeverse.view.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DaylightTest {
    private static Daylight after(double seconds) {
        Daylight light = new Daylight();
        light.setHour(DayClock.hourAt(seconds));
        return light;
    }

    private static boolean golden(Daylight light) {
        return light.sunDirection.y > 0.07f && light.key.x > 3 * light.key.z;
    }

    @Test
    void theGameOpensAtGoldenHourWithTheSunDownTheAvenue() {
        Daylight light = after(0);
        assertThat(golden(light)).isTrue();
        assertThat(light.sunDirection.x).isLessThan(-0.95f);
        assertThat(light.sunDirection.z).isCloseTo(0, within(0.09f));
    }

    @Test
    void goldenHourTakesAThirdOfTheDay() {
        long seconds = IntStream.range(0, (int) DayClock.DAY_SECONDS)
                .filter(second -> golden(after(second)))
                .count();
        assertThat(seconds / DayClock.DAY_SECONDS).isBetween(0.31, 0.42);
    }

    @Test
    void lightNeverJumpsAndShadeIsNeverBlack() {
        for (double seconds = 0; seconds < DayClock.DAY_SECONDS + 1; seconds += 0.25) {
            Daylight now = after(seconds);
            Daylight next = after(seconds + 0.25);
            assertThat(directedKey(next).dst(directedKey(now)))
                    .as("the key at %s s", seconds)
                    .isLessThan(0.02f);
            assertThat(next.zenith.dst(now.zenith)).isLessThan(0.01f);
            assertThat(now.shade.z).isGreaterThan(0.15f).isGreaterThan(now.shade.x);
        }
    }

    private static Vector3 directedKey(Daylight light) {
        return new Vector3(light.keyDirection).scl(light.key.len());
    }
}
