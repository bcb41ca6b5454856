package shadeverse.tools.voices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.Refusal;
import shadeverse.sim.dialogue.Line;

/** None of this needs a speech engine or ffmpeg. */
class VoicesTest {
    private static final String DIALOGUE = """
            { "speakers": [{ "id": "a", "name": "A", "colour": "#ffffff", "voice": "slt", "treatment": "radio",
                             "pitch": 100, "pace": 100 }],
              "narration": [{ "id": "one", "line": ["a", "One."] }, { "id": "two", "line": ["a", "Two."] }] }""";

    @TempDir
    private Path project;

    private ClipFolder open(String dialogue) throws IOException {
        Path file = project.resolve(ClipFolder.DIALOGUE);
        Files.createDirectories(file.getParent());
        Files.writeString(file, dialogue);
        return new ClipFolder(project);
    }

    private ClipFolder baked() throws IOException {
        ClipFolder clips = open(DIALOGUE);
        for (Line line : clips.unbaked()) {
            clips.keep(line, new Booth.Take(line.text().getBytes(UTF_8), 1, -18, -3));
        }
        clips.publish();
        return clips;
    }

    private List<String> unbakedAfter(String before, String after) throws IOException {
        return open(DIALOGUE.replace(before, after)).unbaked().stream()
                .map(Line::id)
                .toList();
    }

    @Test
    void everyShippedLineHasACurrentClipAndAllAreLevelledAndWithin3Megabytes() throws IOException {
        ClipFolder clips = new ClipFolder(Path.of(".."));
        assertThat(clips.outOfDate()).as("run ./tool voices").isEmpty();
        DoubleSummaryStatistics lufs = clips.ledger.entries.values().stream()
                .mapToDouble(Ledger.Entry::lufs)
                .summaryStatistics();
        assertThat(lufs.getMax() - lufs.getMin()).isLessThanOrEqualTo(1);
        assertThat(lufs.getAverage()).isBetween(-18.5, -17.5);
        assertThat(clips.ledger.entries.values()).allMatch(entry -> entry.truePeak() < -1);
        try (Stream<Path> files = Files.list(Path.of("..", ClipFolder.CLIPS))) {
            assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(3_000_000);
        }
    }

    @Test
    void onlyALineThatWouldSoundDifferentIsBakedAgain() throws IOException {
        ClipFolder clips = baked();
        assertThat(unbakedAfter("#ffffff", "#000000")).isEmpty();
        assertThat(unbakedAfter("\"One.\"", "\"1\", \"One.\"")).isEmpty();
        assertThat(unbakedAfter("Two.", "Too.")).containsExactly("two");
        assertThat(unbakedAfter("slt", "clb")).containsExactly("one", "two");
        assertThat(unbakedAfter("radio", "dry")).containsExactly("one", "two");
        Files.writeString(clips.clip("one"), "damaged");
        assertThat(unbakedAfter("", "")).containsExactly("one");
    }

    @Test
    void itRemovesItsOwnStaleClipsAndTouchesNobodyElses() throws IOException {
        Path foreign = Files.writeString(baked().clip("mine"), "recorded by hand");
        ClipFolder clips = open(DIALOGUE.replace("\"two\"", "\"mine\""));
        assertThatThrownBy(() -> clips.checkRoomFor(clips.unbaked()))
                .hasMessageContaining("mine.webm was not made by this tool");
        clips.publish();
        assertThat(foreign.getParent().toFile().list())
                .containsExactlyInAnyOrder("one.webm", "mine.webm", "clips.json");
        assertThat(project.resolve(ClipFolder.INDEX))
                .content()
                .contains("one.webm")
                .doesNotContain("two");
    }

    @Test
    void aMissingProgramIsNamedBeforeAnyWork() throws IOException {
        List<Line> lines = open(DIALOGUE).lines;
        assertThatThrownBy(() -> new Booth(project.toString(), lines))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("needs ffmpeg");
        assertThat(Files.createFile(project.resolve("ffmpeg")).toFile().setExecutable(true))
                .isTrue();
        assertThatThrownBy(() -> new Booth(project.toString(), lines)).hasMessageContaining("needs RHVoice-test");
    }

    @Test
    void faultyDialogueIsRefusedInOneSentence() {
        assertThatThrownBy(() -> open(DIALOGUE.replace("\"pace\": 100", "\"pace\": 5")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("speakers[0].pace");
    }

    @Test
    void silenceGoesFromTheEndsAndLongPausesShrinkButNoSoundIsLost() {
        int rate = 1000;
        short[] speech = new short[5 * rate];
        Arrays.fill(speech, 1000, 1500, (short) 9000);
        Arrays.fill(speech, 1600, 2000, (short) 9000);
        Arrays.fill(speech, 3500, 4000, (short) -9000);
        short[] kept = Silence.trim(speech, rate);
        assertThat(kept).hasSize(30 + 500 + 100 + 400 + 320 + 500 + 100);
        assertThat(IntStream.range(0, kept.length).filter(i -> kept[i] != 0))
                .hasSize(1400)
                .startsWith(30);
        assertThat(Silence.trim(new short[rate], rate)).isEmpty();
    }
}
