package shadeverse.sim.dialogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogueTest {
    private static final Dialogue SHIPPED =
            Dialogue.load(path -> new Scanner(Dialogue.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());

    private static final String SMALL = """
            { "speakers": [{ "id": "ghost", "name": "Ghost", "colour": "#ff7fba", "voice": "slt",
                             "treatment": "radio", "pitch": 100, "pace": 100 }],
              "exchanges": [{ "id": "hello", "when": ["long-fall"], "hero": "ghost",
                              "lines": [["ghost", "<b>Hello</b>"], ["ghost", "Quay.", "Key."]] }],
              "barks": [{ "id": "again", "when": ["people"], "after": "hello", "line": ["ghost", "Again."] }] }""";

    private static List<Scene> shipped(Scene.Form form) {
        return SHIPPED.scenes().stream().filter(scene -> scene.form() == form).toList();
    }

    @Test
    void aSceneHasCuesAHeroAndNumberedLinesWhichTakeTheLengthsOfTheirClips() {
        Dialogue dialogue =
                Dialogue.load(path -> path.equals(Dialogue.FILE) ? SMALL : "[[\"hello-2\", 2.5], [\"gone\", 1]]");
        Scene hello = dialogue.scenes().get(0);
        assertThat(hello.when()).containsExactly(Cue.LONG_FALL);
        assertThat(hello.hero()).isEqualTo(1);
        assertThat(dialogue.line("hello-1").text()).isEqualTo("<b>Hello</b>");
        assertThat(dialogue.line("hello-2"))
                .isEqualTo(new Line("hello-2", dialogue.speakers().get(0), "Quay.", "Key.", 2.5f));
        assertThat(dialogue.line("again").seconds()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "long-fall"         | "falling"           | exchanges[0].when[0]  | must be one of city
            ["ghost", "Again."] | ["gost", "Again."]  | barks[0].line[0]      | must be one of ghost
            ["ghost", "Again."] | ["Again."]          | barks[0].line         | must be a speaker, the text
            "Again."            | "  "                | barks[0].line[1]      | from 1 to 120 characters
            "id": "again"       | "id": "../again"    | barks[0].id           | small letters
            "id": "again"       | "id": "hello"       | barks[0].id           | an earlier scene
            "id": "again"       | "id": "hello-2"     | barks[0].id           | a second line the id hello-2
            "after": "hello"    | "after": "bye"      | barks[0].after        | must be the id of
            "after": "hello"    | "after": "again"    | barks[0].after        | in a circle
            "after"             | "afterwards"        | barks[0].afterwards   | not a known field
            ["people"]          | []                  | barks[0].when         | from 1 to 4 cues
            "#ff7fba"           | "red; top: 0"       | speakers[0].colour    | must be a colour
            "slt"               | "lyubov"            | speakers[0].voice     | must be one of bdl
            """)
    void aFaultIsNamedWithItsField(String right, String wrong, String field, String complaint) {
        assertThatThrownBy(() -> Dialogue.parse("talk.json", SMALL.replace(right, wrong)))
                .hasMessageContainingAll("talk.json", field, complaint);
    }

    @Test
    void theGameShipsAtLeast60Exchanges12StoriesAnd50ShortLinesForOthers() {
        assertThat(shipped(Scene.Form.EXCHANGE))
                .filteredOn(scene -> !scene.when().isEmpty())
                .hasSizeGreaterThanOrEqualTo(60);
        assertThat(shipped(Scene.Form.STORY)).hasSizeGreaterThanOrEqualTo(12);
        assertThat(shipped(Scene.Form.BARK))
                .filteredOn(bark ->
                        !Scene.HEROES.contains(bark.lines().get(0).speaker().id()))
                .hasSizeGreaterThanOrEqualTo(50);
    }

    @Test
    void theTrailersLinesFitTogetherInTheMinuteOfClipsThatThePageKeeps() {
        assertThat(shipped(Scene.Form.NARRATION).stream()
                        .mapToDouble(scene -> scene.lines().get(0).seconds())
                        .sum())
                .isLessThan(60);
    }

    @Test
    void everyCueHasSomethingToSay() {
        assertThat(SHIPPED.scenes().stream().flatMap(scene -> scene.when().stream()))
                .contains(Cue.values());
    }

    @Test
    void everyCaptionIsUpLongEnoughToRead() {
        assertThat(SHIPPED.lines()).allMatch(line -> line.text().length() / line.seconds() < 24);
    }
}
