package shadeverse.tools.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.script.Script;

/** A sheet or a benchmark of a script that has stopped doing its move would mislead. */
class MoveTest {
    private static final BaseGame GAME = new BaseGame();

    @ParameterizedTest
    @EnumSource
    void eachScriptReachesItsMove(Move move) throws IOException {
        Scene scene = move.scene(GAME.places());
        List<String> states = states(scene.script());
        int lastInput = (int) Math.round(Scene.lastInput(scene.script()) * 60);
        assertThat(states.subList(lastInput, states.size()))
                .contains(scene.cue().label());
    }

    @Test
    void theBenchsRouteIsMostlySwinging() throws IOException {
        List<String> states = states(Move.avenue(GAME.places()));
        assertThat(Collections.frequency(states, "swing")).isGreaterThan(states.size() / 2);
    }

    private static List<String> states(Script script) throws IOException {
        StringBuilder lines = new StringBuilder();
        GAME.playback().play(script, lines);
        return lines.toString()
                .lines()
                .map(line -> JsonParser.parseString(line)
                        .getAsJsonObject()
                        .get("state")
                        .getAsString())
                .toList();
    }
}
