package shadeverse.host.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.host.Refusal;
import shadeverse.host.Sites;
import shadeverse.host.pages.Site;

class WebServerTest {
    private static final Site SITE = Sites.of(
            "v1",
            "index.html",
            "index.html.gz",
            "game.1.wasm",
            "game.1.wasm.br",
            "game.1.wasm.gz",
            "a.1.js",
            "a.1.css",
            "a.1.json",
            "a.1.woff2",
            "a.1.svg",
            "OFL.1");
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static WebServer server;

    @BeforeAll
    static void start() {
        server = serve(SITE, false, 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theServiceWorkerIsNeverTakenFromACacheUnasked() throws Exception {
        try (WebServer withWorker = serve(Sites.of("v1", Site.WORKER), false, 0)) {
            assertThat(header(send(request(withWorker, Site.WORKER)), "Cache-Control"))
                    .isEqualTo("no-cache");
        }
    }

    @Test
    void onlyThisMachineIsLetInUnlessLanIsAskedFor() {
        assertThat(server.address().getAddress().isLoopbackAddress()).isTrue();
        try (WebServer open = serve(SITE, true, 0)) {
            assertThat(open.address().getAddress().isAnyLocalAddress()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', text/html;charset=utf-8",
        "game.1.wasm, application/wasm",
        "a.1.js, text/javascript;charset=utf-8",
        "a.1.css, text/css;charset=utf-8",
        "a.1.json, application/json",
        "a.1.woff2, font/woff2",
        "a.1.svg, image/svg+xml",
        "OFL.1, application/octet-stream"
    })
    void eachFileHasItsContentType(String path, String type) throws Exception {
        assertThat(header(get(path, "Accept", "*/*"), "Content-Type")).isEqualToIgnoringWhitespace(type);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        gzip, deflate, br, zstd | br   | game.1.wasm.br v1
        gzip, deflate           | gzip | game.1.wasm.gz v1
        br;q=0, GZIP;q=0.5      | gzip | game.1.wasm.gz v1
        identity                | ''   | game.1.wasm v1
        """)
    void theSmallestFormThatTheBrowserTakesIsSent(String offer, String encoding, String body) throws Exception {
        HttpResponse<String> response = get("game.1.wasm", "Accept-Encoding", offer);
        assertThat(response.body()).isEqualTo(body);
        assertThat(header(response, "Content-Encoding")).isEqualTo(encoding);
        assertThat(header(response, "Vary")).isEqualTo("Accept-Encoding");
    }

    @Test
    void aMalformedOfferIsTheClientsFault() throws Exception {
        assertThat(get("a.1.js", "Accept-Encoding", "gzip;q=\"").statusCode()).isEqualTo(400);
    }

    @Test
    void hashedFilesAreCachedForGood() throws Exception {
        assertThat(header(get("a.1.js", "Accept", "*/*"), "Cache-Control")).contains("max-age=31536000", "immutable");
    }

    @Test
    void theEntryIsCheckedOnEveryVisitAndResentOnlyIfItChanged() throws Exception {
        HttpResponse<String> first = get("?at=street", "Accept", "*/*");
        assertThat(first.body()).isEqualTo("index.html v1");
        assertThat(header(first, "Cache-Control")).isEqualTo("no-cache");
        String tag = header(first, "ETag");
        assertThat(get("", "If-None-Match", tag).statusCode()).isEqualTo(304);
        try (WebServer newer = serve(Sites.of("v2", "index.html"), false, 0)) {
            assertThat(send(request(newer, "").header("If-None-Match", tag)).body())
                    .isEqualTo("index.html v2");
        }
    }

    @Test
    void headGivesTheLengthAndNoBody() throws Exception {
        HttpResponse<String> response =
                send(request(server, "a.1.js").method("HEAD", HttpRequest.BodyPublishers.noBody()));
        assertThat(header(response, "Content-Length")).isEqualTo("9");
        assertThat(response.body()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.2.js", "site/index.html", "META-INF/MANIFEST.MF", "files.txt"})
    void whatIsNotInTheSiteIsNotFoundAndNotCached(String path) throws Exception {
        HttpResponse<String> response = get(path, "Accept", "*/*");
        assertThat(response.statusCode()).isEqualTo(404);
        assertThat(header(response, "Cache-Control")).isEmpty();
    }

    @Test
    void thePageMayLoadOnlyItsOwnFiles() throws Exception {
        HttpResponse<String> response = get("", "Accept", "*/*");
        assertThat(header(response, "Content-Security-Policy")).startsWith("default-src 'self';");
        assertThat(header(response, "X-Content-Type-Options")).isEqualTo("nosniff");
    }

    @Test
    void aPortInUseIsNamed() {
        int port = server.address().getPort();
        assertThatThrownBy(() -> serve(SITE, false, port))
                .isInstanceOf(Refusal.class)
                .hasMessage("Cannot listen on port " + port + " (address already in use); choose another with --port.");
    }

    private static WebServer serve(Site site, boolean lan, int port) {
        return WebServer.start(site, lan, port, (request, response, done) -> null, Map.of());
    }

    private static HttpResponse<String> get(String path, String header, String value) throws Exception {
        return send(request(server, path).header(header, value));
    }

    private static HttpRequest.Builder request(WebServer to, String path) {
        return HttpRequest.newBuilder(
                URI.create("http://127.0.0.1:" + to.address().getPort() + "/" + path));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String header(HttpResponse<?> response, String name) {
        return response.headers().firstValue(name).orElse("");
    }
}
