package shadeverse.view.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.sim.Ticks;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.weather.Forecast;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.weather.Weather;

class DaylightTest {
    private static Daylight after(double seconds) {
        return after(seconds, new Weather());
    }

    private static Weather forecast(double seconds) {
        return Forecast.at(Realm.SEED, (int) (seconds * Ticks.PER_SECOND), new Weather());
    }

    private static Daylight after(double seconds, Weather weather) {
        Daylight light = new Daylight();
        light.set(DayClock.hourAt(seconds), weather, 0);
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

    @ParameterizedTest
    @EnumSource(Outlook.class)
    void noWeatherIsBlackOrGreyOrMakesTheKeyJump(Outlook outlook) {
        Weather weather = outlook.into(new Weather());
        for (double seconds = 0; seconds < DayClock.DAY_SECONDS; seconds += 0.25) {
            Daylight now = after(seconds, weather);
            assertThat(now.shade.z).isGreaterThan(0.15f).isGreaterThan(1.5f * now.shade.x);
            assertThat(directedKey(after(seconds + 0.25, weather)).dst(directedKey(now)))
                    .isLessThan(0.02f);
        }
    }

    @Test
    void everySpellOfRainEndsUnderASunLowEnoughForARainbow() {
        int seen = 0;
        for (int second = 0; second < 20 * DayClock.DAY_SECONDS; second++) {
            Weather weather = forecast(second);
            if (weather.rainbow == 1) {
                assertThat(after(second, weather).rainbow).as("at %s s", second).isGreaterThan(0.5f);
                seen++;
            }
        }
        assertThat(seen).isGreaterThan(400);
    }

    @Test
    void theAuroraNeedsAClearNightAndTheRainbowTheSun() {
        Daylight light = new Daylight();
        light.set(23, new Weather(), 0);
        assertThat(light.aurora).isOne();
        light.set(12, new Weather(), 0);
        assertThat(light.aurora).isZero();
        light.set(23, Outlook.RAIN.into(new Weather()), 0);
        assertThat(light.aurora).isZero();
        light.set(23, Outlook.RAINBOW.into(new Weather()), 0);
        assertThat(light.rainbow).isZero();
    }

    @Test
    void theMoonStandsLowInTheWestAtElevenWhereTheRooftopLooks() {
        Daylight light = new Daylight();
        light.set(23, new Weather(), 0);
        assertThat(light.keyDirection.x).isLessThan(-0.9f);
        assertThat(light.keyDirection.y).isBetween(0.15f, 0.27f);
    }

    private static Vector3 directedKey(Daylight light) {
        return new Vector3(light.keyDirection).scl(light.key.len());
    }
}
