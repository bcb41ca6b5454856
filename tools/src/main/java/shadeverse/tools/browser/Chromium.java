package shadeverse.tools.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import shadeverse.host.Refusal;

/** An installed Chromium or Chrome, headless, drawing WebGL in software so that every machine gives the same picture. */
public final class Chromium implements AutoCloseable {
    private static final List<String> FLAGS = List.of(
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--enable-precise-memory-info",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-proxy-server");

    private final Playwright playwright;
    private final Browser browser;

    public Chromium(String... extraFlags) {
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setExecutablePath(executable())
                .setArgs(Stream.concat(FLAGS.stream(), Stream.of(extraFlags)).toList());
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(options);
    }

    private static Path executable() {
        Stream<Path> onPath = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "chromium"));
        return Stream.concat(Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of), onPath)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "There is no chromium on the PATH; install it, or set CHROMIUM to Chrome's executable."));
    }

    /** A blank tab with storage and a cache of its own. */
    public Tab newTab(Browser.NewContextOptions options) {
        return new Tab(browser.newContext(options));
    }

    public String version() {
        return browser.version();
    }

    @Override
    public void close() {
        playwright.close();
    }
}
