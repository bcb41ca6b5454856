package shadeverse.net.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static shadeverse.net.Playground.CONTENT;
import static shadeverse.net.Playground.canyon;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.json.JsonException;
import shadeverse.sim.world.Place;

class PlaybackTest {
    private static final List<Place> PLACES =
            List.of(new Place("street", 0, 0, 0, 0, 0), new Place("park", 5, 0, 0, 0, 0));

    private static List<String> play(String script) throws IOException {
        StringBuilder out = new StringBuilder();
        new Playback(place -> new Pilot(CONTENT, canyon(), place)).play(Script.parse("run.json", script, PLACES), out);
        return out.toString().lines().toList();
    }

    @Test
    void aScriptPrintsALineATickAndAnInputShowsInTheTickThatStartsAtItsTime() throws IOException {
        List<String> lines = play("""
                { "at": "park", "seconds": 3, "inputs": [
                  { "t": 0.5, "press": "jump" }, { "t": 0.6, "release": "jump" } ] }""");
        assertThat(lines).hasSize(180);
        assertThat(lines.get(29)).contains("\"state\": \"ground\"");
        assertThat(lines.get(30))
                .isEqualTo(
                        "{\"t\": 0.517, \"pos\": [5.000, 0.000, 0.000], \"vel\": [0.000, 24.000, 0.000], \"state\": \"air\", \"anchor\": null, \"health\": 100.000, \"robots\": []}");
    }

    @Test
    void theStickStaysUntilChangedAndATurnTurnsItRight() throws IOException {
        List<String> lines = play("""
                { "seconds": 0.5, "inputs": [ { "t": 0, "move": [0, 1] }, { "t": 0, "turn": 90 } ] }""");
        assertThat(lines).last().asString().contains("\"vel\": [22.000, 0.000, 0.000]");
    }

    @ParameterizedTest
    @CsvSource({"0.72, spring", "0.721, air"})
    void aTapIsToldFromAHoldByTheScriptsOwnTimesInWhateverOrderTheyAreListed(String release, String state)
            throws IOException {
        List<String> lines = play("{\"seconds\": 0.75, \"inputs\": [{\"t\": " + release
                + ", \"release\": \"web\"}, {\"t\": 0.5, \"press\": \"web\"}]}");
        assertThat(lines.get(30)).contains("\"state\": \"swing\", \"anchor\": [-15.000, ");
        assertThat(lines).last().asString().contains("\"state\": \"" + state + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"at": "moon", "seconds": 1}                         | "at" is "moon" but must be one of street, park
            {"at": "street"}                                     | the file has no "seconds"
            {"secs": 1}                                          | "secs" is not a known field; the fields are at, seconds, inputs
            {"seconds": 1e9}                                     | "seconds" must be above 0 and at most 3600
            {"seconds": "3"}                                     | "seconds" must be a number, not text
            {"seconds": 1, "inputs": [{"t": -1, "turn": 1}]}     | "inputs[0].t" must be from 0 to 3600
            {"seconds": 1, "inputs": [{"t": 0}]}                 | "inputs[0]" needs a move, a turn, a press or a release
            {"seconds": 1, "inputs": [{"t": 0, "move": [1]}]}    | "inputs[0].move" must be two numbers, right and forward
            {"seconds": 1, "inputs": [{"t": 0, "move": [0, 2]}]} | "inputs[0].move[1]" must be from -1 to 1
            {"seconds": 1, "inputs": [{"t": 0, "press": "x"}]}   | "inputs[0].press" is "x" but must be one of jump, web, shot, melee, dodge, use
            """)
    void aBrokenScriptGetsOneSentenceThatNamesTheField(String script, String problem) {
        assertThatThrownBy(() -> play(script))
                .isInstanceOf(JsonException.class)
                .hasMessage("run.json, line 1: " + problem + ".");
    }
}
