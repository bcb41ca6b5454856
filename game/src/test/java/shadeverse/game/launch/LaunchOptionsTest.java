package shadeverse.game.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.weather.Weather;
import shadeverse.sim.world.Place;
import shadeverse.view.Quality;

class LaunchOptionsTest {
    private static final Place STREET = new Place("street", 0, 0, 0, 0, 0);
    private static final Place PARK = new Place("park", 1, 0, 1, 0, 0);

    @Test
    void thePlayersTierComesBeforeTheGuessAndAfterTheUrl() {
        assertThat(options(Map.of()).governor(Quality.LOW, Quality.HIGH).tier()).isEqualTo(Quality.HIGH);
        assertThat(options(Map.of("q", "low"))
                        .governor(Quality.AUTO, Quality.HIGH)
                        .tier())
                .isEqualTo(Quality.LOW);
    }

    @Test
    void aBareUrlOpensAtGoldenHourOnTheGpusTierAndTheSunMoves() {
        LaunchOptions options = options(Map.of());
        assertThat(options.place()).isNull();
        assertThat(options.governor(Quality.HIGH, null).tier()).isEqualTo(Quality.HIGH);
        assertThat(options.hourAt(0)).isBetween(17f, 18f);
        assertThat(options.hourAt(60)).isGreaterThan(options.hourAt(0));
        assertThat(options.complaints()).isEmpty();
    }

    @Test
    void eachParameterPinsWhatItNames() {
        LaunchOptions options = options(
                Map.of("at", "park", "time", "6:45", "weather", "clear", "q", "low", "view", "3d", "scale", "0.8"));
        assertThat(options.place()).isEqualTo(PARK);
        assertThat(options.hourAt(0)).isEqualTo(6.75f);
        assertThat(options.hourAt(500)).isEqualTo(6.75f);
        assertThat(options.governor(Quality.AUTO, null).tier()).isEqualTo(Quality.LOW);
        assertThat(options.governor(Quality.AUTO, null).density()).isEqualTo(0.8f);
        assertThat(options.complaints()).isEmpty();
    }

    @Test
    void theWeatherChangesUnlessItOrTheTimeIsPinned() {
        double firstStorm = 620;
        assertThat(options(Map.of()).weatherAt(firstStorm, new Weather()).storm).isOne();
        assertThat(options(Map.of("time", "3:00")).weatherAt(firstStorm, new Weather()).overcast)
                .isZero();
        assertThat(options(Map.of("weather", "clear")).weatherAt(firstStorm, new Weather()).overcast)
                .isZero();
        assertThat(options(Map.of("weather", "storm", "time", "3:00")).weatherAt(0, new Weather()).storm)
                .isOne();
    }

    @Test
    void withoutAScaleTheTierSetsTheDensity() {
        assertThat(options(Map.of("q", "high")).governor(Quality.LOW, null).density())
                .isEqualTo(Quality.HIGH.density);
    }

    @ParameterizedTest
    @CsvSource({
        "at,moon",
        "at,''",
        "at,Street",
        "time,24:00",
        "time,12:60",
        "time,12",
        "time,-1:30",
        "time,1:5",
        "time,ab:cd",
        "time,:30",
        "weather,snow",
        "q,ultra",
        "view,4d",
        "scale,0",
        "scale,-1",
        "scale,NaN",
        "scale,Infinity",
        "scale,1e9",
        "scale,2.01",
        "scale,.",
        "scale,''",
        "scale,0.8.1"
    })
    void aValueThatMakesNoSenseIsNamedAndIgnored(String name, String value) {
        LaunchOptions options = options(Map.of(name, value));
        LaunchOptions bare = options(Map.of());
        assertThat(options.complaints()).singleElement().asString().contains(name + "=" + value + "”");
        assertThat(options.place()).isNull();
        assertThat(options.hourAt(60)).isEqualTo(bare.hourAt(60));
        assertThat(options.governor(Quality.AUTO, null).tier())
                .isEqualTo(bare.governor(Quality.AUTO, null).tier());
        assertThat(options.governor(Quality.AUTO, null).density())
                .isEqualTo(bare.governor(Quality.AUTO, null).density());
    }

    @Test
    void whatTheGameLacksIsSaidToBeMissing() {
        assertThat(options(Map.of("view", "2d")).complaints())
                .containsExactly("Ignored “view=2d”: the game does not have it yet.");
    }

    @Test
    void aHugeValueIsQuotedShort() {
        assertThat(options(Map.of("at", "x".repeat(100_000))).complaints())
                .containsExactly("Ignored “at=" + "x".repeat(32) + "…”: use street or park.");
    }

    private static LaunchOptions options(Map<String, String> parameters) {
        return new LaunchOptions(parameters::get, List.of(STREET, PARK));
    }
}
