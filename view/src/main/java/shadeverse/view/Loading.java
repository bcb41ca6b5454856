package shadeverse.view;

import java.util.ArrayDeque;
import java.util.List;

/** Work to do before the first frame, in slices short enough to keep a progress bar moving. */
final class Loading {
    private record Slice(Runnable work, float share) {}

    private final ArrayDeque<Slice> slices = new ArrayDeque<>();
    private float done;

    /** Queues slices that between them make up this share of all the work. A slice may queue more. */
    void add(float share, List<Runnable> work) {
        for (Runnable slice : work) {
            slices.add(new Slice(slice, share / work.size()));
        }
    }

    boolean finished() {
        return slices.isEmpty();
    }

    /** Does the next slice, if there is one, and returns the share done. */
    float advance() {
        Slice slice = slices.poll();
        if (slice != null) {
            slice.work().run();
            done += slice.share();
        }
        return done;
    }
}
