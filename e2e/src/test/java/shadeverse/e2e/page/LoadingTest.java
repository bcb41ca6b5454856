package shadeverse.e2e.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import shadeverse.e2e.stage.BrowserTest;
import shadeverse.e2e.stage.Stage;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;

@BrowserTest
class LoadingTest {
    private static final Pattern WASM = Pattern.compile("\\.wasm$");
    private static final Pattern PACK = Pattern.compile("pack[^/]*\\.json$");

    @Test
    void theBarOnlyEverFillsAndNamesEachStage(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.STREET, """
                window.bar = [];
                window.stages = new Set();
                new MutationObserver(() => {
                  bar.push(document.getElementById('progress')?.value ?? 0);
                  stages.add(document.getElementById('stage')?.textContent);
                }).observe(document, { subtree: true, childList: true, attributeFilter: ['value'] });
                """).awaitScreen("title");
        double[] shares = tab.read("[...new Set(bar.map((share) => share.toFixed(4)))].map(Number)", double[].class);
        assertThat(shares).isSorted().hasSizeGreaterThan(3).startsWith(0).endsWith(1);
        assertThat(tab.read("[...stages]", String[].class))
                .containsSubsequence("Downloading", "Warming up the shaders");
        assertThat(fetchedWasm(tab)).isTrue();
    }

    @Test
    void aBrowserWithoutWebGl2IsToldSo(Stage stage) {
        Tab tab = Visit.open(stage.withBrowserFlags("--disable-3d-apis"), Visit.desktop(), "");
        assertThat(sentence(tab)).isEqualTo("Shade Verse needs WebGL2, which this browser lacks or has switched off.");
    }

    @Test
    void aFailedDownloadNamesTheFileAndTheCause(Stage stage) {
        assertThat(sentenceWhen(stage, WASM, Route::abort))
                .startsWith("Shade Verse could not download game.wasm (the connection failed)");
        assertThat(sentenceWhen(stage, PACK, route -> route.fulfill(new Route.FulfillOptions().setStatus(404))))
                .startsWith("Shade Verse could not download pack.json (the server answered 404)");
        assertThat(sentenceWhen(stage, WASM, route -> route.fulfill(new Route.FulfillOptions().setBody("<html>"))))
                .startsWith("Shade Verse could not download game.wasm (it arrived damaged)");
    }

    @Test
    void aCrashInPlayIsOneSentenceAndEnterReloads(Stage stage) {
        Tab tab = Visit.open(stage, Visit.desktop(), Visit.STREET).play();
        tab.page()
                .evaluate(
                        "() => { WebGL2RenderingContext.prototype.viewport = () => { throw Error('driver fault'); } }");
        assertThat(sentence(tab))
                .isEqualTo("Shade Verse stopped on an unexpected error (driver fault), so reload to play on.");
        tab.await("!document.pointerLockElement");
        tab.page().waitForRequest(WASM, () -> tab.page().keyboard().press("Enter"));
    }

    @Test
    void safariBefore26PlaysTheJavaScriptBuildAndNeverFetchesTheOther(Stage stage) {
        String safari = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
                + " Version/18.4 Safari/605.1.15";
        Tab tab = Visit.open(stage, Visit.desktop().setUserAgent(safari), Visit.STREET);
        swingsDownTheAvenue(tab);
        assertThat(fetchedWasm(tab)).isFalse();
    }

    @Test
    void webAssemblyThatFailsToLinkGivesWayToTheJavaScriptBuild(Stage stage) {
        String failedLink = "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.LinkError('js-string'))";
        swingsDownTheAvenue(Visit.open(stage, Visit.desktop(), Visit.STREET, failedLink));
    }

    @Test
    void theGamePlaysOverPlainHttpWithStorageBlocked(Stage stage) {
        Tab tab = stage.withBrowserFlags("--host-resolver-rules=MAP shade-verse.test 127.0.0.1")
                .blankTab(Visit.phone());
        tab.page().addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw Error('denied'); } })");
        tab.go("http://shade-verse.test:" + stage.host().port() + "/?" + Visit.CHEAP)
                .awaitScreen("title");
        assertThat(tab.read("isSecureContext", Boolean.class)).isFalse();
        Fingers fingers = new Fingers(tab);
        fingers.tap("#title");
        tab.awaitScreen("play");
        fingers.run();
        tab.await("Math.hypot(...shadeVerse.status().vel) > 20");
        assertThat(tab.errors()).isEmpty();
    }

    private static void swingsDownTheAvenue(Tab tab) {
        Status start = tab.play().status();
        Hands hands = new KeysAndMouse(tab);
        hands.run();
        hands.press(Hands.Button.WEB);
        tab.await("shadeVerse.status().state === 'swing'");
        tab.await("shadeVerse.status().pos[0] < " + (start.pos().get(0) - 10));
        assertThat(tab.errors()).isEmpty();
    }

    private static boolean fetchedWasm(Tab tab) {
        return tab.read(
                "performance.getEntriesByType('resource').some((r) => r.name.endsWith('.wasm'))", Boolean.class);
    }

    private static String sentenceWhen(Stage stage, Pattern file, Consumer<Route> answer) {
        Tab tab = stage.blankTab(Visit.desktop());
        tab.page().route(file, answer);
        return sentence(tab.go(stage.host().url("")));
    }

    private static String sentence(Tab tab) {
        return tab.awaitScreen("error").page().innerText("#error-text:visible");
    }
}
