package shadeverse.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.host.Terminal;
import shadeverse.tools.Tool;

@Timeout(300)
class TrailerExportTest {
    private static final String SMALL = "--size 256x144 --draft";

    @TempDir
    private Path folder;

    private final StringWriter printed = new StringWriter();

    @Test
    void twoExportsHaveTheSameFramesAndTheirSoundStartsWithThePicture() throws IOException {
        Path first = folder.resolve("first.mp4");
        Path second = Files.writeString(folder.resolve("second.mp4"), "old");
        assertThat(trailer(first + " --from 0.25 --seconds 1.5 " + SMALL))
                .as("%s", printed)
                .isZero();
        assertThat(trailer(second + " --from 0.25 --seconds 1.5 --force " + SMALL))
                .isZero();

        byte[] frames = decode(first, "-f", "rawvideo", "-pix_fmt", "gray");
        assertThat(frames).hasSize(36 * 256 * 144).isEqualTo(decode(second, "-f", "rawvideo", "-pix_fmt", "gray"));
        // The teaser is black and silent until its first shot and its first note, half a second in.
        int lit = IntStream.range(0, frames.length)
                        .filter(i -> (frames[i] & 255) > 60)
                        .findFirst()
                        .orElseThrow()
                / (256 * 144);
        ShortBuffer sound = ByteBuffer.wrap(decode(first, "-f", "s16le", "-ac", "1", "-ar", "48000"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        int loud = IntStream.range(0, sound.limit())
                .filter(i -> Math.abs(sound.get(i)) > 1000)
                .findFirst()
                .orElseThrow();
        assertThat(lit).isEqualTo(6);
        assertThat(loud / 48_000.0).isCloseTo(lit / 24.0, within(1 / 24.0));
        assertThat(printed.toString()).contains("36 of 36 frames");
        assertThat(contents()).containsExactlyInAnyOrder(first, second);
    }

    @ParameterizedTest
    @CsvSource({
        "a.mp4 --size big, --size",
        "a.mp4 --size 641x360, even",
        "a.mp4 --size 9000x9000, 4096",
        "a.mp4 --cut epic, epic",
        "a.mp4 --from 500, --from",
        "a.mp4 --from NaN, --from",
        "a.mp4 --seconds 0, --seconds",
        "a.avi, .mp4",
        "nowhere/a.mp4, nowhere",
        "mine.mp4, --force"
    })
    void badInputIsNamedInOneLineAndNothingIsWritten(String arguments, String named) throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.mp4"), "mine");

        assertThat(trailer(folder + "/" + arguments)).isNotZero();
        assertThat(printed.toString()).hasLineCount(1).contains(named);
        assertThat(contents()).containsExactly(mine);
        assertThat(mine).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"a.mp4, no ffmpeg", "a.png, no chromium"})
    void aMissingProgramIsNamedAtOnce(String file, String named) throws IOException {
        ProcessBuilder bare = inAProcess(file);
        bare.environment().put("PATH", folder.toString());
        bare.environment().remove("CHROMIUM");

        assertThat(new String(bare.start().getInputStream().readAllBytes(), UTF_8))
                .hasLineCount(1)
                .contains(named);
        assertThat(contents()).isEmpty();
    }

    @Test
    void anInterruptedExportLeavesNothing() throws IOException {
        Process export = inAProcess("a.mp4", "--seconds", "4", "--size", "256x144", "--draft")
                .start();
        assertThat(export.inputReader(UTF_8).lines().anyMatch(line -> line.contains("frames")))
                .isTrue();
        assertThat(contents()).isNotEmpty();

        export.destroy();
        export.onExit().join();

        assertThat(contents()).isEmpty();
    }

    private ProcessBuilder inAProcess(String file, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dshadeverse.jar=" + System.getProperty("shadeverse.jar"),
                "-cp",
                System.getProperty("java.class.path"),
                Tool.class.getName(),
                "trailer",
                folder.resolve(file).toString()));
        command.addAll(List.of(options));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.endsWith("_OPTIONS"));
        return builder;
    }

    private static byte[] decode(Path video, String... format) throws IOException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "quiet", "-i", video.toString()));
        command.addAll(List.of(format));
        command.add("-");
        return new ProcessBuilder(command).start().getInputStream().readAllBytes();
    }

    private List<Path> contents() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private int trailer(String arguments) {
        PrintWriter out = new PrintWriter(printed);
        return Terminal.commandLine(new Tool())
                .setOut(out)
                .setErr(out)
                .execute(("trailer " + arguments).split(" ", -1));
    }
}
