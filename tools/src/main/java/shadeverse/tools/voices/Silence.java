package shadeverse.tools.voices;

import java.util.Arrays;
import java.util.List;

/** Trims the silence from the ends of speech, and shortens its pauses, which the engines make too long for a joke. */
final class Silence {
    /** In steps of 10 ms: what is kept before the speech, after it, and of a pause. */
    private static final int LEAD = 3;

    private static final int TAIL = 10;
    private static final int PAUSE = 32;

    /** The loudness meter needs at least 0.4 s. */
    private static final int SHORTEST = 50;

    /** A step is silent if its peak is under this share of the take's. */
    private static final float QUIET = 0.008f;

    static final List<Number> RULE = List.of(LEAD, TAIL, PAUSE, SHORTEST, QUIET);

    private Silence() {}

    /** Gives nothing if there is no sound at all. */
    static short[] trim(short[] samples, int rate) {
        int step = rate / 100;
        int steps = samples.length / step;
        float quiet = QUIET * peak(samples, 0, samples.length);
        short[] kept = new short[samples.length + (TAIL + SHORTEST) * step];
        int length = 0;
        int last = -1;
        for (int i = 0; i < steps; i++) {
            if (peak(samples, i * step, (i + 1) * step) > quiet) {
                int gap = i - last - 1;
                int fading = last < 0 ? 0 : Math.min(gap, PAUSE / 2);
                int rising = Math.min(gap - fading, last < 0 ? LEAD : PAUSE / 2);
                System.arraycopy(samples, (last + 1) * step, kept, length, fading * step);
                System.arraycopy(samples, (i - rising) * step, kept, length + fading * step, (rising + 1) * step);
                length += (fading + rising + 1) * step;
                last = i;
            }
        }
        System.arraycopy(samples, (last + 1) * step, kept, length, Math.min(TAIL, steps - last - 1) * step);
        return Arrays.copyOf(kept, last < 0 ? 0 : Math.max(length + TAIL * step, SHORTEST * step));
    }

    private static int peak(short[] samples, int from, int to) {
        int peak = 0;
        for (int i = from; i < to; i++) {
            peak = Math.max(peak, Math.abs(samples[i]));
        }
        return peak;
    }
}
