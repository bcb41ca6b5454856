package shadeverse.e2e.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real ./play, in a small tree whose javac, mvn and java only say that they ran. */
class PlayScriptTest {
    private static final List<String> SHELL_TOOLS =
            List.of("bash", "cat", "cksum", "dirname", "find", "mkdir", "sed", "sort");

    @TempDir
    private Path home;

    private Path project;
    private Path bin;

    @BeforeEach
    void layOutTheTree() throws IOException {
        project = home.resolve("my games/shade verse");
        bin = Files.createDirectory(home.resolve("bin"));
        for (String script : List.of("play", "scripts/build.sh")) {
            write(script, Files.readString(Path.of("..", script)));
        }
        write("sim/src/main/java/Swing.java", "class Swing {}");
        write("view/src/main/resources/shaders/sky.glsl", "blue");
        for (String tool : SHELL_TOOLS) {
            fake(tool, "PATH=/usr/bin:/bin exec " + tool + " \"$@\"");
        }
        fake("javac", "echo javac 17.0.15");
        fake("mvn", "echo mvn \"$@\"; mkdir -p host/target; echo built > host/target/shade-verse.jar");
        fake("java", "printf '[%s]' \"$PWD\" \"$@\"");
    }

    @Test
    void itBuildsOnlyTheHostAndServesFromTheCallersFolderWithTheirFlags() throws Exception {
        assertThat(play("--data", "my saves"))
                .contains("--projects host ", "[" + home.toRealPath() + "]")
                .endsWith("shade verse/host/target/shade-verse.jar][serve][--data][my saves]")
                .doesNotContain("-Pchecks");
    }

    @Test
    void aSecondRunBuildsNothing() throws Exception {
        play();
        write("sim/src/test/java/SwingTest.java", "class SwingTest {}");
        assertThat(play()).doesNotContain("mvn").contains("[serve]");
    }

    @Test
    void aShaderRepacksAndOnlyJavaRecompiles() throws Exception {
        play();
        write("view/src/main/resources/shaders/sky.glsl", "gold");
        assertThat(play()).contains("-Dteavm.phase=none");
        Files.delete(project.resolve("sim/src/main/java/Swing.java"));
        assertThat(play()).contains("-Dteavm.phase=prepare-package");
    }

    @Test
    void aJarThatSomethingElseBuiltIsNotTrusted() throws Exception {
        play();
        write("host/target/shade-verse.jar", "from another branch");
        assertThat(play()).contains("mvn");
    }

    @Test
    void aFailedBuildServesNothingAndIsTriedAgain() throws Exception {
        fake("mvn", "echo mvn failed; exit 1");
        play();
        assertThat(play()).contains("mvn failed", "The build failed").doesNotContain("[serve]");
    }

    @ParameterizedTest
    @CsvSource({"javac, needs a JDK", "mvn, needs Maven"})
    void aMissingToolIsNamedInOneLine(String tool, String sentence) throws Exception {
        Files.delete(bin.resolve(tool));
        assertThat(play()).hasLineCount(1).contains(sentence);
    }

    @Test
    void anOldJdkIsNamedInOneLine() throws Exception {
        fake("javac", "echo javac 1.8.0_392");
        assertThat(play()).hasLineCount(1).contains("JDK 17 or newer");
    }

    private String play(String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of("bash", home.relativize(project.resolve("play")).toString()));
        command.addAll(List.of(flags));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().put("PATH", bin.toString());
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor() == 0).as(printed).isEqualTo(printed.contains("[serve]"));
        return printed;
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(project.resolve(path).getParent());
        Files.writeString(project.resolve(path), text);
    }

    private void fake(String tool, String script) throws IOException {
        Files.writeString(bin.resolve(tool), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(bin.resolve(tool), PosixFilePermissions.fromString("rwx------"));
    }
}
