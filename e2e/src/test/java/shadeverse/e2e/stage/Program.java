package shadeverse.e2e.stage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.StaticServer;
import shadeverse.tools.browser.Tab;

/** {@code TestProgram}, which is compiled with the game's own settings. */
public final class Program {
    public static final Path FOLDER = Path.of("target/teavm");

    private Program() {}

    /** Opens a tab in which its exports are {@code program}. */
    public static Tab load(Stage stage) throws IOException {
        Files.writeString(FOLDER.resolve("index.html"), "<script src='test.wasm-runtime.js'></script>");
        try (StaticServer server = new StaticServer(FOLDER)) {
            Tab tab = stage.blankTab(Device.LAPTOP.options()).go(server.url(""));
            tab.page().evaluate("""
                async () => {
                  const bytes = await (await fetch('test.wasm')).arrayBuffer();
                  window.program = (await TeaVM.wasmGC.load(bytes)).exports;
                }""");
            return tab;
        }
    }
}
