package shadeverse.e2e.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.StaticServer;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

/** The real jar, and the game as it arrives by each way of hosting it. */
@BrowserTest
class HostingTest {
    private static final String QUERY = "at=street&q=low";
    private static final long DOWNLOAD_BUDGET_BYTES = 1_000_000;

    private final List<Response> responses = new ArrayList<>();

    @Test
    void theExportedSitePlaysFromAPlainServerUnderASubPath(Stage stage, @TempDir Path root) throws Exception {
        assertThat(jar("export-site", root.resolve("games/shade verse").toString()))
                .startsWith("0 ");
        try (StaticServer server = new StaticServer(root)) {
            String home = server.url("games/shade%20verse/");
            playAt(stage, home + "?" + QUERY);
            assertThat(responses).allMatch(response -> response.url().startsWith(home) && response.ok());
            assertThat(responses).noneMatch(response -> response.url().matches(".*/game\\.\\w+\\.js"));
        }
    }

    @Test
    void aPhoneOnTheLanPlaysOverPlainHttpWithinTheDownloadBudget(Stage stage) {
        stage.withBrowserFlags("--host-resolver-rules=MAP shade-verse.test 127.0.0.1");
        Tab tab = playAt(stage, "http://shade-verse.test:" + stage.host().port() + "/?" + QUERY);
        assertThat(tab.read("isSecureContext", Boolean.class)).isFalse();
        assertThat(wasm().headerValue("Content-Encoding")).isEqualTo("gzip");
        assertThat(tab.downloadedBytes())
                .isBetween(wasm().request().sizes().responseBodySize + 1L, DOWNLOAD_BUDGET_BYTES);
    }

    @Test
    void loopbackGetsBrotliAndASecondVisitDownloadsNextToNothing(Stage stage) {
        Tab tab = playAt(stage, stage.host().url(QUERY));
        assertThat(wasm().headerValue("Content-Encoding")).isEqualTo("br");
        long firstVisit = tab.downloadedBytes();
        tab.go("about:blank").go(stage.host().url(QUERY)).awaitScreen("title");
        assertThat(tab.downloadedBytes() - firstVisit).isLessThan(2000);
    }

    @Test
    void aSecondHostOnTheSamePortSaysOneSentence(Stage stage, @TempDir Path data) throws Exception {
        String port = String.valueOf(stage.host().port());
        assertThat(jar("serve", "--no-open", "--port", port, "--data", data.toString()))
                .isEqualTo(
                        "1 Cannot listen on port " + port + " (address already in use); choose another with --port.");
    }

    @Test
    void anExportThatCannotBeWrittenSaysOneSentence(@TempDir Path root) throws Exception {
        Path folder = Files.createFile(root.resolve("file")).resolve("site");
        assertThat(jar("export-site", folder.toString()))
                .startsWith("1 Cannot write to " + folder + ": ")
                .hasLineCount(1);
    }

    /** Opens the game and runs down the street. */
    private Tab playAt(Stage stage, String url) {
        Tab tab = stage.blankTab(Device.PHONE.options().setDeviceScaleFactor(0.5));
        tab.page().onResponse(responses::add);
        Status start = tab.go(url).play().status();
        SteppedClock clock = tab.stopClock();
        tab.page().keyboard().down("KeyW");
        clock.step(5, 200);
        assertThat(tab.status().groundDistanceTo(start)).isGreaterThan(10);
        assertThat(tab.errors()).isEmpty();
        return tab;
    }

    private Response wasm() {
        return responses.stream()
                .filter(response -> response.url().endsWith(".wasm"))
                .findFirst()
                .orElseThrow();
    }

    /** The exit code, and then all that was printed. */
    private static String jar(String... arguments) throws IOException, InterruptedException {
        Process process = HostProcess.command(arguments).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        return process.waitFor() + " " + printed;
    }
}
