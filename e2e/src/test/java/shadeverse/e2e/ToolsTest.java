package shadeverse.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.host.Terminal;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.script.Script;
import shadeverse.tools.Tool;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;
import shadeverse.tools.play.Performer;

@BrowserTest
class ToolsTest {
    @TempDir
    private Path folder;

    private final StringWriter printed = new StringWriter();

    @Test
    void aScriptPlayedWithKeysAndMouseEndsWhereSimulateSaysItDoes(Stage stage) throws IOException {
        BaseGame game = new BaseGame();
        Script script = Script.parse("test", """
            { "at": "street", "seconds": 0.8, "inputs": [
              { "t": 0, "turn": 30 }, { "t": 0.1, "move": [0, 1] }, { "t": 0.4, "press": "jump" }, { "t": 0.5, "release": "jump" } ] }
            """, game.places());
        StringBuilder ticks = new StringBuilder();
        game.playback().play(script, ticks);
        Status simulated = new Gson().fromJson(ticks.toString().lines().toList().get(script.ticks() - 1), Status.class);

        Tab tab = stage.blankTab(Device.LAPTOP.options().setViewportSize(320, 240))
                .go(stage.host().url("at=street&q=low"))
                .play();
        new Performer(tab, script).playTo(0.8);

        // The page's ticks may fall up to one later than the script's, which at a run is 0.37 m.
        assertThat(tab.status().groundDistanceTo(simulated)).isLessThan(0.8);
        assertThat(tab.status().height()).isCloseTo(simulated.height(), within(0.1));
    }

    @Test
    void aStripShowsTheGame() throws IOException {
        Path file = folder.resolve("strip.png");
        assertThat(tool("sheet", "--move", "jump", "--frames", "4", "--out", file.toString()))
                .isZero();
        BufferedImage sheet = ImageIO.read(file.toFile());
        int[] middleRow = sheet.getRGB(0, sheet.getHeight() / 2, sheet.getWidth(), 1, null, 0, sheet.getWidth());
        assertThat(IntStream.of(middleRow).distinct().count()).as("colours").isGreaterThan(100);
        assertThat(printed.toString()).doesNotContain("page error");
    }

    @Test
    void aSheetDoesNotReplaceAFileUnasked() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.png"), "mine");
        assertThat(tool("sheet", "--out", file.toString())).isOne();
        assertThat(printed.toString()).contains("--force");
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({
        "sheet --at moon, moon",
        "sheet --time 25:00, 25:00",
        "sheet --weather snow, snow",
        "bench --weather snow, snow",
        "sheet --move dance, dance",
        "bench --rounds 0, --rounds"
    })
    void aBadOptionIsNamedInOneLine(String arguments, String named) {
        assertThat(tool(arguments.split(" ", -1))).isNotZero();
        assertThat(printed.toString()).hasLineCount(1).contains(named);
    }

    private int tool(String... arguments) {
        PrintWriter out = new PrintWriter(printed);
        return Terminal.commandLine(new Tool()).setOut(out).setErr(out).execute(arguments);
    }
}
