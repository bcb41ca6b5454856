package shadeverse.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.host.store.DataFolder;
import shadeverse.host.store.Database;
import shadeverse.net.script.Script;

/** The commands as a user meets them: what is printed, and the exit code. */
class ShadeVerseTest {
    private static final String JUMP = """
        { "at": "street", "seconds": 1, "inputs": [
          { "t": 0.5, "press": "jump" }, { "t": 0.6, "release": "jump" } ] }
        """;

    @TempDir
    private Path folder;

    private record Run(int exitCode, String out, String err) {
        /** The one line that a refused command printed, and nothing else. */
        String refusal() {
            assertThat(exitCode).isNotZero();
            assertThat(out).isEmpty();
            assertThat(err).hasLineCount(1).doesNotContain("Exception");
            return err.strip();
        }
    }

    @Test
    void simulatePrintsALineATick() throws IOException {
        Run run = simulate(JUMP.getBytes(UTF_8));
        List<String> lines = run.out().lines().toList();
        assertThat(run.exitCode()).isZero();
        assertThat(lines).hasSize(60);
        assertThat(lines.get(29)).contains("\"t\": 0.500", "\"state\": \"ground\"");
        assertThat(lines.get(30)).contains("\"t\": 0.517", "\"state\": \"air\"", "\"anchor\": null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aScriptSavedOnWindowsPlaysTheSame(String encoding) throws IOException {
        byte[] saved = ("\uFEFF" + JUMP.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
        assertThat(simulate(saved)).isEqualTo(simulate(JUMP.getBytes(UTF_8)));
    }

    @Test
    void aBrokenScriptIsRefusedWithItsLineAndValue() throws IOException {
        assertThat(simulate(JUMP.replace("\"press\": \"jump\"", "\"press\": \"jumb\"")
                                .getBytes(UTF_8))
                        .refusal())
                .contains("script.json", "line 2", "jumb");
    }

    @Test
    void anOversizedScriptIsRefusedEvenIfItsStartWouldPlay() throws IOException {
        assertThat(simulate((JUMP + " ".repeat(Script.MAX_CHARS)).getBytes(UTF_8))
                        .refusal())
                .contains("script.json");
    }

    @Test
    void aMissingScriptIsNamed() {
        Path gone = folder.resolve("gone.json");
        assertThat(run("simulate", gone.toString()).refusal())
                .isEqualTo("Cannot read " + gone + ": no such file or folder.");
    }

    @Test
    void aFolderIsNotAScript() {
        assertThat(run("simulate", folder.toString()).refusal()).startsWith("Cannot read " + folder);
    }

    @Test
    void anUnusableDataFolderIsNamedWithTheReason() throws IOException {
        Path file = Files.createFile(folder.resolve("notes"));
        assertThat(run("serve", "--no-open", "--port", "0", "--data", file.toString())
                        .refusal())
                .isEqualTo("Cannot write to the data folder " + file + ": " + file + " is not a folder.");
    }

    @ParameterizedTest
    @CsvSource({
        "serve --port 70000, no port 70000",
        "serve --port -1, no port -1",
        "serve --port eighty, eighty",
        "serve --lna, --lna",
        "serve --public-url example.org, such as https://",
        "backup, FILE",
        "export-site, DIR",
        "'export-site ', the path is empty",
        "smulate, 'the commands are serve, export-site, simulate'"
    })
    void aMistakeOnTheCommandLineIsNamed(String arguments, String named) {
        assertThat(run(arguments.split(" ", -1)).refusal()).contains(named);
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve", "export-site", "simulate", "owner", "backup", "restore"})
    void everyCommandHasHelp(String command) {
        assertThat(run(command, "--help").out()).startsWith("Usage: shade-verse " + command);
    }

    @Test
    void theOwnersLinkNeverHoldsTheSecretAndAResetChangesIt() throws IOException {
        String link = run("owner", "--data", folder.toString()).out();
        String secret = Files.readString(folder.resolve("owner-secret")).strip();
        assertThat(link).contains("http://localhost:7410/#owner=").doesNotContain(secret);
        assertThat(run("owner", "--reset", "--data", folder.toString()).out()).contains("signed out");
        assertThat(folder.resolve("owner-secret")).content().doesNotContain(secret);
    }

    @Test
    void backupAndRestoreSayWhatTheyDid() {
        String file = folder.resolve("copy.db").toString();
        assertThat(run("backup", file, "--data", folder.toString()).refusal()).startsWith("There is no database in");
        Database.inFolder(new DataFolder(folder), sentence -> {}).close();
        assertThat(run("backup", file, "--data", folder.toString()).out()).startsWith("Backed up to " + file);
        assertThat(run("restore", file, "--data", folder.toString()).out()).contains("What it replaced is");
    }

    private Run simulate(byte[] script) throws IOException {
        return run(
                "simulate", Files.write(folder.resolve("script.json"), script).toString());
    }

    private static Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Terminal.commandLine(new ShadeVerse())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Run(exitCode, out.toString(), err.toString());
    }
}
