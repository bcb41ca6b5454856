package shadeverse.sim.weather;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.sim.Ticks;

class WeatherTest {
    private static final int HOUR = 3600 * Ticks.PER_SECOND;

    private static List<Weather> eachSecond(long seed, int seconds) {
        return IntStream.range(0, seconds)
                .mapToObj(second -> Forecast.at(seed, second * Ticks.PER_SECOND, new Weather()))
                .toList();
    }

    private static float[] amounts(Weather weather) {
        return new float[] {weather.overcast, weather.rain, weather.storm, weather.wetness, weather.rainbow};
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 7410, -5})
    void theFirstEightMinutesAreClearAndAStormComesOnTheFirstDay(long seed) {
        List<Weather> day = eachSecond(seed, Forecast.DAY_SECONDS);
        assertThat(day.subList(0, 8 * 60))
                .allSatisfy(weather -> assertThat(amounts(weather)).containsOnly(0));
        assertThat(day).anyMatch(weather -> weather.storm == 1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 7410, -5})
    void itIsMostlyClearChangesSmoothlyAndRainsOnlyFromCloud(long seed) {
        List<Weather> days = eachSecond(seed, 30 * Forecast.DAY_SECONDS);
        assertThat(days.stream().filter(weather -> weather.overcast == 0).count() / (double) days.size())
                .isBetween(0.75, 0.92);
        float steepest = 0;
        for (int i = 1; i < days.size(); i++) {
            for (int j = 0; j < 5; j++) {
                steepest = Math.max(steepest, Math.abs(amounts(days.get(i))[j] - amounts(days.get(i - 1))[j]));
            }
        }
        assertThat(steepest).isLessThan(0.1f);
        assertThat(days).noneMatch(weather -> weather.rain > weather.overcast + 0.01f);
        assertThat(days).noneMatch(weather -> weather.rainbow > 0 && weather.wetness == 0);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 7410, -5})
    void noSecondHoldsMoreThanThreeFlashes(long seed) {
        List<Integer> onsets = new ArrayList<>();
        Lightning lightning = new Lightning();
        float before = 0;
        for (int tick = 0; tick < HOUR; tick++) {
            if (lightning.at(seed, tick, 1, false).flash > before) {
                onsets.add(tick);
            }
            before = lightning.flash;
        }
        assertThat(onsets).hasSizeGreaterThan(600);
        for (int i = 3; i < onsets.size(); i++) {
            assertThat(onsets.get(i) - onsets.get(i - 3)).isGreaterThan(Ticks.PER_SECOND);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 7410})
    void gentleLightningIsFaintAndSlowAndPlainRainHasNone(long seed) {
        Lightning gentle = new Lightning();
        Lightning calm = new Lightning();
        float brightest = 0;
        float steepest = 0;
        float inRain = 0;
        for (int tick = 0; tick < HOUR; tick++) {
            float before = gentle.flash;
            steepest = Math.max(steepest, Math.abs(gentle.at(seed, tick, 1, true).flash - before));
            brightest = Math.max(brightest, gentle.flash);
            inRain += calm.at(seed, tick, 0, false).bolt;
        }
        assertThat(brightest).isBetween(0.1f, 0.21f);
        assertThat(steepest).isLessThan(0.005f);
        assertThat(inRain).isZero();
    }
}
