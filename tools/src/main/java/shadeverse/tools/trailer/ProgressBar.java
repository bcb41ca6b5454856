package shadeverse.tools.trailer;

import java.io.PrintWriter;
import java.util.Locale;

/** Frames done and time left: one line that is redrawn on a terminal, and a line for each notch in a log. */
final class ProgressBar {
    private static final int NOTCHES = 20;

    private final PrintWriter out;
    private final int frames;

    @SuppressWarnings("SystemConsoleNull") // Its replacement needs Java 22.
    private final boolean terminal = System.console() != null;

    private final long startNanos = System.nanoTime();
    private int done;

    ProgressBar(PrintWriter out, int frames) {
        this.out = out;
        this.frames = frames;
    }

    void step() {
        int before = NOTCHES * done++ / frames;
        int filled = NOTCHES * done / frames;
        if (terminal || filled > before) {
            long left = Math.round((System.nanoTime() - startNanos) / 1e9 * (frames - done) / done);
            out.printf(
                    Locale.ROOT,
                    "[%-" + NOTCHES + "s] %d of %d frames, %d:%02d left %s",
                    "#".repeat(filled),
                    done,
                    frames,
                    left / 60,
                    left % 60,
                    terminal && done < frames ? "\r" : "\n");
            out.flush();
        }
    }
}
