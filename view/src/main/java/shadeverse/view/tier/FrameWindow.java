package shadeverse.view.tier;

import java.util.Arrays;

/** About a second of frame times, summed up in ways that a hitch or two cannot move. */
final class FrameWindow {
    private static final float LEAST_MS = 1000;
    private static final int LEAST_FRAMES = 10;
    private static final int HITCHES_FORGIVEN = 3;

    private final float[] times = new float[256];
    private int count;
    private float totalMs;

    /** True once there are enough frames to judge by. */
    boolean add(float frameMs) {
        times[count++] = frameMs;
        totalMs += frameMs;
        boolean full = count == times.length || (count >= LEAST_FRAMES && totalMs >= LEAST_MS);
        if (full) {
            Arrays.sort(times, 0, count);
        }
        return full;
    }

    /** Of a full window, without its longest frames. */
    float meanMs() {
        float sum = 0;
        for (int i = 0; i < count - HITCHES_FORGIVEN; i++) {
            sum += times[i];
        }
        return sum / (count - HITCHES_FORGIVEN);
    }

    /** A quarter of a full window's frames were this quick, so the display is at least as quick. */
    float quickMs() {
        return times[count / 4];
    }

    void clear() {
        count = 0;
        totalMs = 0;
    }
}
