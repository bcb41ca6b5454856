package shadeverse.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Program;
import shadeverse.e2e.stage.Stage;
import shadeverse.host.simulate.BaseGame;
import shadeverse.tools.browser.Frame;
import shadeverse.tools.browser.Tab;

/** Runs {@link TestProgram}, which is compiled with the game's own settings. */
@BrowserTest
class WasmGcTest {
    private static final int TICKS = 10_000;

    private Tab tab;

    @BeforeEach
    void loadTheProgram(Stage stage) throws IOException {
        tab = Program.load(stage);
    }

    @Test
    void tenThousandRandomTicksEndInTheSameBitsOnTheJvmAndInTheBrowser() {
        Set<String> endings = new HashSet<>();
        for (int seed = 1; seed <= 3; seed++) {
            Map<String, String> pack = new HashMap<>();
            UnaryOperator<String> notingWhatIsRead = path -> pack.computeIfAbsent(path, BaseGame::resource);
            String onTheJvm = Replay.from(notingWhatIsRead, seed, TICKS);
            Object inTheBrowser = tab.page()
                    .evaluate("args => program.replay(...args)", List.of(new Gson().toJson(pack), seed, TICKS));
            assertThat(inTheBrowser).as("seed " + seed).isEqualTo(onTheJvm);
            endings.add(onTheJvm);
        }
        assertThat(endings).as("each seed plays a game of its own").hasSize(3);
    }

    @Test
    void squareRootsNeverLeaveWebAssembly() throws IOException {
        String module = Files.readString(Program.FOLDER.resolve("test.wasm"), ISO_8859_1);
        // An import is spelt as its module's name and its own, each after its length.
        assertThat(module.contains("\11teavmMath\3sin")).isTrue();
        assertThat(module.contains("\11teavmMath\4sqrt")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 200})
    void theBenchSeesWhatWasmGcAllocates(int kilobytes) {
        tab.page().evaluate("""
            kilobytes => {
              const gl = document.createElement('canvas').getContext('webgl2');
              requestAnimationFrame(function frame() {
                program.allocate(kilobytes);
                gl.drawArrays(gl.TRIANGLES, 0, 6);
                gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, 10);
                requestAnimationFrame(frame);
              });
            }""", kilobytes);
        List<Frame> frames = tab.nextFrames(21);
        long median = frames.stream().mapToLong(Frame::allocatedBytes).sorted().toArray()[10];
        assertThat(median).isBetween(kilobytes * 1000L, kilobytes * 1200L + 2000);
        assertThat(frames).allMatch(frame -> frame.draws() == 2 && frame.triangles() == 22);
    }
}
