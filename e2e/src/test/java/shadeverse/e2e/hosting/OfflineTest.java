package shadeverse.e2e.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.StaticServer;
import shadeverse.tools.browser.Tab;

/** The exported site under a sub-path: kept once play has begun, deployed again, and played with no server. */
@BrowserTest
class OfflineTest {
    /** Holds back the loader's long waits, for the test to end by hand. */
    private static final String WAITS = """
            window.waits = [];
            const soon = setTimeout;
            window.setTimeout = (then, ms, ...rest) => ms >= 30000 ? waits.push(() => then(...rest)) : soon(then, ms, ...rest);""";

    private static final String KEPT = """
            async () => {
              const names = await caches.keys();
              const requests = names.length ? await (await caches.open(names[0])).keys() : [];
              return requests.map(({ url }) => url.slice(url.lastIndexOf('/') + 1)).join(' ');
            }""";

    private static final String NEW_RULE = ":root { --version: 2; }";
    private static final String VERSION = "getComputedStyle(document.body).getPropertyValue('--version')";

    private Tab tab;

    @Test
    void theGameIsKeptUpdatedAsAWholeAndPlaysOffline(Stage stage, @TempDir Path root) throws Exception {
        Path site = root.resolve("games/shade verse");
        assertThat(HostProcess.command("export-site", site.toString()).start().waitFor())
                .isZero();
        tab = stage.blankTab(Device.LAPTOP.options().setViewportSize(320, 180));
        tab.page().addInitScript(WAITS);
        String url;
        try (StaticServer server = new StaticServer(root)) {
            url = server.url("games/shade%20verse/?at=street&q=low&scale=0.25");
            tab.go(url).play().page().keyboard().press("Escape");
            JsonObject manifest = tab.devtools().send("Page.getAppManifest");
            assertThat(manifest.getAsJsonArray("errors")).isEmpty();
            assertThat(manifest.getAsJsonObject("parsed").get("scope").getAsString())
                    .endsWith("/shade%20verse/");
            assertThat(kept()).as("nothing is fetched for it before play").isEmpty();

            tab.page()
                    .evaluate(
                            "Object.defineProperty(navigator.connection, 'saveData', { value: true, configurable: true })");
            tab.page().evaluate("Promise.all(waits.map(end => end()))");
            String first = kept();
            assertThat(first).contains("?version=", ".wasm").doesNotContainPattern("game\\.\\w+\\.js");

            Path newStyle = deployANewStyle(site);
            String style = Files.readString(newStyle);
            Files.writeString(newStyle, "Please sign in");
            assertThat(update()).as("a damaged deploy").isEqualTo("redundant");
            assertThat(kept()).as("and no voices, to save data").isEqualTo(first);

            Files.writeString(newStyle, style);
            Files.delete(site.resolve(named(first, "[\\w.]+\\.wasm")));
            tab.go(url).awaitScreen("title");
            assertThat(tab.page().evaluate(VERSION)).as("the next start").isEqualTo("2");
            tab.page()
                    .evaluate(
                            "navigator.serviceWorker.ready.then(registration => registration.update()).then(() => {})");
            awaitKept("!names.includes('" + named(first, "\\?version=\\w+") + "')");
            assertThat(kept())
                    .contains(newStyle.getFileName().toString())
                    .doesNotContain(named(first, "talk\\.\\w+\\.css"));

            tab.page().evaluate("dispatchEvent(new Event('appinstalled'))");
            awaitKept("names.includes('.webm')");
        }
        tab.devtools().send("Network.clearBrowserCache");
        tab.go(url).play().await("shadeVerse.status().tick > 10");
        assertThat(tab.page().evaluate(VERSION)).isEqualTo("2");
        assertThat(tab.page().evaluate("name => fetch(name).then(clip => clip.ok)", named(kept(), "[\\w.-]+\\.webm")))
                .isEqualTo(true);
    }

    /** Changes one style sheet, and the two files that name it, as the packer would. */
    private static Path deployANewStyle(Path site) throws Exception {
        Path page = site.resolve("index.html");
        Path worker = site.resolve("service-worker.js");
        String oldPage = Files.readString(page);
        String oldName = named(oldPage, "talk\\.\\w+\\.css");
        String style = Files.readString(site.resolve(oldName)) + NEW_RULE;
        String newName = "talk." + hash(style) + ".css";
        String newPage = oldPage.replace(oldName, newName);
        Files.delete(site.resolve(oldName));
        Files.writeString(page, newPage);
        Files.writeString(
                worker, Files.readString(worker).replace(oldName, newName).replace(hash(oldPage), hash(newPage)));
        return Files.writeString(site.resolve(newName), style);
    }

    /** The state in which the server's worker ends up. */
    private Object update() {
        return tab.page().evaluate("""
                async () => {
                  const { installing } = await (await navigator.serviceWorker.ready).update();
                  await new Promise(changed => (installing.onstatechange = changed));
                  return installing.state;
                }""");
    }

    private String kept() {
        return (String) tab.page().evaluate(KEPT);
    }

    private void awaitKept(String condition) {
        tab.await("((" + KEPT + ")().then(names => (window.names = names)), window.names && " + condition + ")");
    }

    private static String named(String names, String pattern) {
        return Pattern.compile(pattern)
                .matcher(names)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private static String hash(String text) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 5);
    }
}
