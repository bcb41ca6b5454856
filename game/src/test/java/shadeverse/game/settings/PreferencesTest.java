package shadeverse.game.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.view.Quality;

class PreferencesTest {
    private final Map<String, String> store = new HashMap<>();

    private Preferences visit() {
        return new Preferences(name -> store.getOrDefault(name, ""), (name, text) -> {
            store.put(name, text);
            return true;
        });
    }

    @ParameterizedTest
    @EnumSource(Option.class)
    void everyValueOutlastsTheVisitAndAnythingElseIsTheDefault(Option option) {
        Option.Range range = option.range;
        assertThat((option.standard - range.least()) % range.step())
                .as("the default is on a step")
                .isZero();
        for (int value = range.least(); value <= range.most(); value += range.step()) {
            visit().set(option, value);
            assertThat(visit().get(option)).isEqualTo(value);
        }
        for (String damaged : List.of("NaN", "{}", "-5" + range.unit(), range.most() + range.step() + range.unit())) {
            store.put(option.id, damaged);
            assertThat(visit().get(option)).isEqualTo(option.standard);
        }
    }

    @Test
    void flashesFollowTheSystemUntilThePlayerChooses() {
        assertThat(visit().on(Option.REDUCED_FLASHES, true)).isTrue();
        assertThat(visit().on(Option.REDUCED_FLASHES, false)).isFalse();
        store.put("reduced-flashes", "Off");
        assertThat(visit().on(Option.REDUCED_FLASHES, true)).isFalse();
        store.put("reduced-flashes", "On");
        assertThat(visit().on(Option.REDUCED_FLASHES, false)).isTrue();
    }

    @Test
    void withoutStorageAValueLastsForTheVisit() {
        Preferences chosen = new Preferences(name -> "", (name, text) -> false);
        assertThat(chosen.tier()).isNull();
        assertThat(chosen.set(Option.QUALITY, Option.QUALITY.parse("High"))).isFalse();
        assertThat(chosen.tier()).isEqualTo(Quality.HIGH);
    }
}
