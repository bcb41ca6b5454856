package shadeverse.tools.browser;

import com.microsoft.playwright.Page;
import java.util.List;

/**
 * The page's time, moved by hand. Frames, {@code performance.now()} and the timestamps of input events all follow it,
 * so a run plays out the same however slowly the machine draws. Timers and CSS animations keep real time.
 */
public final class SteppedClock {
    private final Page page;

    SteppedClock(Page page) {
        this.page = page;
        page.evaluate("steppedClock.stop()");
    }

    /** Runs frames, each the given time after the last. */
    public void step(int frames, double millisEach) {
        page.evaluate("([frames, millis]) => steppedClock.step(frames, millis)", List.of(frames, millisEach));
    }

    /** Lets time pass with no frame, as in a hitch. */
    public void skip(double millis) {
        page.evaluate("millis => steppedClock.skip(millis)", millis);
    }

    /** Hands time back to the browser, from where it stands. */
    public void resume() {
        page.evaluate("steppedClock.resume()");
    }
}
