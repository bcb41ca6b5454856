package shadeverse.e2e.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.e2e.Audition.SLOT_SECONDS;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.art.score.Theme;
import shadeverse.art.sound.Drone;
import shadeverse.art.sound.Sfx;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Program;
import shadeverse.e2e.stage.Stage;
import shadeverse.gfx.audio.Speakers;
import shadeverse.host.simulate.BaseGame;
import shadeverse.sim.content.Content;
import shadeverse.tools.browser.Tab;

/** Every sound, rendered offline by the browser. */
@BrowserTest
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("EnumOrdinal") // Slots follow the order of the constants.
class MixTest {
    /** Below this the limiter leaves a sound as it was made. */
    private static final float UNLIMITED = 0.8f;

    private Tab tab;

    @BeforeAll
    void load(Stage stage) throws IOException {
        tab = Program.load(stage);
    }

    @Test
    void everyEffectIsHeardAtItsLevelAndDiesAway() {
        Mix mix = Mix.render(tab, "effects", "effects()", null);
        SoftAssertions.assertSoftly(softly -> {
            for (Sfx sfx : Sfx.values()) {
                int start = sfx.ordinal() * SLOT_SECONDS;
                // Its bass, which is not counted when it is levelled, adds to it here.
                softly.assertThat(mix.loudest(start, SLOT_SECONDS) - sfx.decibels)
                        .as(sfx.name())
                        .isBetween(-3.5, 6.5);
                softly.assertThat(mix.decibels(start + SLOT_SECONDS - 0.2, 0.2))
                        .as(sfx + "'s end")
                        .isLessThan(-55);
            }
        });
        assertThat(mix.peak()).isLessThan(UNLIMITED);
    }

    @Test
    void everyDroneHoldsItsLevelAcrossItsSeam() {
        Mix mix = Mix.render(tab, "drones", "drones()", null);
        SoftAssertions.assertSoftly(softly -> {
            for (Drone drone : Drone.values()) {
                for (int second = 0; second < SLOT_SECONDS; second++) {
                    softly.assertThat(mix.decibels(drone.ordinal() * SLOT_SECONDS + second, 1) - drone.decibels)
                            .as(drone + " in second " + second)
                            .isBetween(-10.0, 4.0);
                }
            }
        });
        assertThat(mix.peak()).isLessThan(UNLIMITED);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SILENCE")
    void everyBarOfAThemeIsLevelAndNeedsNoLimiting(Theme theme) {
        int bars = theme.arrange().stream()
                .mapToInt(passage -> passage.bars().size())
                .sum();
        Mix mix = Mix.render(
                tab, theme.name(), "theme(...argument)", List.of(theme.name(), bars * (double) theme.barSeconds()));
        for (int bar = 0; bar < bars; bar++) {
            assertThat(mix.decibels(bar * theme.barSeconds(), theme.barSeconds()))
                    .as("bar " + bar)
                    .isBetween(-34.0, -17.0);
        }
        assertThat(mix.peak()).isLessThan(UNLIMITED);
    }

    @Test
    void everyEffectAtOnceIsLoudButDoesNotClip() {
        Mix mix = Mix.render(tab, "pile-up", "pileUp()", null);
        assertThat(mix.peak()).isBetween(0.6f, Speakers.CEILING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"street", "fight", "boss", "underwater"})
    void halfAMinuteOfPlayIsNeverSilentAndNeverClips(String place) {
        Map<String, String> pack = new HashMap<>();
        Content.load(path -> pack.computeIfAbsent(path, BaseGame::resource));
        Mix mix = Mix.render(tab, place, "play(...argument)", List.of(new Gson().toJson(pack), place, 30));
        for (int second = 0; second < 30; second++) {
            assertThat(mix.decibels(second, 1)).as("second " + second).isBetween(-36.0, -8.0);
        }
        assertThat(mix.peak()).isLessThan(Speakers.CEILING);
    }
}
