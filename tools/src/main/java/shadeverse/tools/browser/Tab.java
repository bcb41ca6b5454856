package shadeverse.tools.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import shadeverse.host.simulate.BaseGame;

/** One page, with its errors and downloads noted and its WebGL calls counted. */
public final class Tab implements AutoCloseable {
    /** Generous, because a software renderer on a busy machine can take seconds over a frame. */
    private static final double PATIENCE_MS = 120_000;

    private static final double POLL_MS = 50;
    private static final Pattern GL_WARNING = Pattern.compile("GL_INVALID|WebGL: ");
    private static final Gson GSON = new Gson();

    private final Page page;
    private final CDPSession devtools;
    private final List<String> errors = new ArrayList<>();
    private long downloadedBytes;

    Tab(BrowserContext context) {
        context.setDefaultTimeout(PATIENCE_MS);
        page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")
                    || GL_WARNING.matcher(message.text()).find()) {
                errors.add(message.text());
            }
        });
        devtools = context.newCDPSession(page);
        devtools.send("Network.enable");
        devtools.on(
                "Network.loadingFinished",
                event -> downloadedBytes += event.get("encodedDataLength").getAsLong());
        // One script, since the order of several is not defined, and the counters must wrap the clock.
        page.addInitScript(BaseGame.resource("browser/clock.js") + BaseGame.resource("browser/counters.js"));
    }

    public Page page() {
        return page;
    }

    /** For what Playwright has no call for, such as several fingers at once. */
    public CDPSession devtools() {
        return devtools;
    }

    /** Uncaught exceptions, console errors and WebGL warnings so far. */
    public List<String> errors() {
        return List.copyOf(errors);
    }

    /** Bytes that have crossed the wire, headers included. */
    public long downloadedBytes() {
        return downloadedBytes;
    }

    public Tab go(String url) {
        page.navigate(url);
        return this;
    }

    /** Waits for a value of {@code <body data-screen>}, and fails at once if the game shows an error instead. */
    public Tab awaitScreen(String screen) {
        await("['" + screen + "', 'error'].includes(document.body.dataset.screen)");
        if (!screen.equals(page.evaluate("document.body.dataset.screen"))) {
            throw new IllegalStateException("The game stopped with \"" + page.innerText("body") + "\" " + errors);
        }
        return this;
    }

    /** Waits for the title and presses Enter. */
    public Tab play() {
        awaitScreen("title");
        page.keyboard().press("Enter");
        return awaitScreen("play");
    }

    /** Waits until a JavaScript expression is true. */
    public void await(String condition) {
        // Through DevTools and not waitForFunction, which polls with the page's own timers and eval.
        long deadline = System.nanoTime() + (long) (PATIENCE_MS * 1e6);
        while (!Boolean.TRUE.equals(page.evaluate("Boolean(" + condition + ")"))) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("Gave up waiting for " + condition + " " + errors);
            }
            page.waitForTimeout(POLL_MS);
        }
    }

    public Status status() {
        return read("shadeVerse.status()", Status.class);
    }

    /** The value of a JavaScript expression, as a Java type. */
    public <T> T read(String expression, Class<T> type) {
        return GSON.fromJson((String) page.evaluate("JSON.stringify(" + expression + ")"), type);
    }

    public int framesDrawn() {
        return read("glCounters.frames.length", Integer.class);
    }

    /** The frames drawn since {@link #framesDrawn} gave {@code first}. */
    public List<Frame> framesSince(int first) {
        return List.of(read("glCounters.frames.slice(" + first + ")", Frame[].class));
    }

    /** Waits for more frames to be drawn, and returns them. */
    public List<Frame> nextFrames(int count) {
        int first = framesDrawn();
        await("glCounters.frames.length >= " + (first + count));
        return framesSince(first).subList(0, count);
    }

    /** Stops the page's time, which from now on moves only through the returned clock. */
    public SteppedClock stopClock() {
        return new SteppedClock(page);
    }

    @Override
    public void close() {
        page.context().close();
    }
}
