package shadeverse.e2e.stage;

import com.microsoft.playwright.Browser;
import java.util.ArrayList;
import java.util.List;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.Tab;

/** One test's way to the running host and the browser. What it opens is closed when the test ends. */
public final class Stage implements AutoCloseable {
    private final HostProcess host;
    private final List<Runnable> closers = new ArrayList<>();
    private Chromium chromium;

    Stage(HostProcess host, Chromium chromium) {
        this.host = host;
        this.chromium = chromium;
    }

    public HostProcess host() {
        return host;
    }

    /** Opens later tabs in a browser of this test's own, started with extra flags. */
    public Stage withBrowserFlags(String... flags) {
        chromium = new Chromium(flags);
        closers.add(0, chromium::close);
        return this;
    }

    /** Starts loading the game with a query such as {@code at=street&q=low}. */
    public Tab open(Device device, String query) {
        return blankTab(device.options()).go(host.url(query));
    }

    /** For a test that adds scripts or routes before it loads a page. */
    public Tab blankTab(Browser.NewContextOptions options) {
        Tab tab = chromium.newTab(options);
        closers.add(0, tab::close);
        return tab;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
