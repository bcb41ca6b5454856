package shadeverse.view.tier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.view.Quality;

/**
 * Moves up and down a ladder of tiers and densities by the time between frames. A display hides any time to spare, so
 * the only way to learn whether a dearer rung will do is to try it; each failure makes the next try wait four times as
 * long, which is what keeps it from oscillating. Its unit of time is the {@link FrameWindow}.
 */
public final class Governor {
    private static final int SLOW_WINDOWS_TO_FALL = 2;
    private static final int EASY_WINDOWS_TO_CLIMB = 6;
    private static final int BACK_OFF = 4;
    private static final int LONGEST_WAIT = 3600;

    /** A little over a frame at 60 Hz. */
    private static final float EASY_MS = 17.5f;

    /** A dearer rung is worth trying while frames take under this share of what it would put up with. */
    private static final float ROOM_TO_CLIMB = 0.7f;

    /** Steady frames between these lengths may be those of a display or a battery saver at 30 or 24 Hz. */
    private static final float SHORTEST_CAP_MS = 30;

    private static final float LONGEST_CAP_MS = 44;
    private static final float CAP_SLACK = 1.12f;

    /** Enough for the GPU to finish the frames that it has queued. */
    private static final int FRAMES_OF_REST = 4;

    private final List<Rung> ladder;
    private final int[] waits;
    private final int opening;
    private final FrameWindow window = new FrameWindow();
    private int at;
    private int slowWindows;
    private int easyWindows;
    private boolean settling = true;
    private int restLeft;
    private float quickestAtRest;

    /** The display's own frame time, if it has been found to be slow; otherwise 0. */
    private float capMs;

    /** Whether a rest has shown, since frames were last easy, that the GPU is what is slow. */
    private boolean gpuBlamed;

    private Governor(List<Rung> ladder, int opening) {
        this.ladder = ladder;
        this.opening = opening;
        at = opening;
        waits = new int[ladder.size()];
        Arrays.fill(waits, EASY_WINDOWS_TO_CLIMB);
    }

    /** Never changes. */
    public static Governor pinned(Quality tier, @Nullable Float density) {
        return new Governor(List.of(new Rung(tier, density == null ? tier.density : density, Float.MAX_VALUE)), 0);
    }

    /** Opens on a tier, and never rises above it. With a {@code density}, only the tier changes. */
    public static Governor from(Quality tier, @Nullable Float density) {
        List<Rung> ladder = new ArrayList<>();
        int opening = 0;
        for (int i = 0; i < Rung.LADDER.size(); i++) {
            Rung rung = Rung.LADDER.get(i);
            boolean lastOfTier =
                    i + 1 == Rung.LADDER.size() || Rung.LADDER.get(i + 1).tier() != rung.tier();
            if (rung.tier().compareTo(tier) > 0) {
                continue;
            }
            if (density == null) {
                opening = rung.tier() == tier && rung.opensTier() ? ladder.size() : opening;
                ladder.add(rung);
            } else if (lastOfTier) {
                ladder.add(new Rung(rung.tier(), density, rung.slowestMs()));
            }
        }
        return new Governor(ladder, opening);
    }

    public Quality tier() {
        return ladder.get(at).tier();
    }

    /** The highest tier that it can choose. */
    public Quality topTier() {
        return ladder.get(0).tier();
    }

    /** World pixels for each CSS pixel. */
    public float density() {
        return ladder.get(at).density();
    }

    /** The greatest density that it can choose on this tier, which is what targets should be made for. */
    public float topDensity() {
        int top = 0;
        while (ladder.get(top).tier() != tier()) {
            top++;
        }
        return ladder.get(top).density();
    }

    /** Whether to draw nothing in this frame, so that the next frame's time is the display's alone. */
    public boolean resting() {
        return restLeft > 0;
    }

    /** Forgets the latest frames, whose times say nothing: the tab was hidden, or the game was paused or resized. */
    public void interrupt() {
        window.clear();
        slowWindows = 0;
        restLeft = 0;
        settling = true;
    }

    /** Takes the time since the last frame began. */
    public void frame(float frameMs) {
        if (resting()) {
            rest(frameMs);
        } else if (window.add(frameMs)) {
            if (!settling) {
                judge(window.meanMs(), window.quickMs());
            } else {
                settling = false;
            }
            window.clear();
        }
    }

    private void rest(float frameMs) {
        quickestAtRest = Math.min(quickestAtRest, frameMs);
        if (--restLeft == 0) {
            gpuBlamed = quickestAtRest < SHORTEST_CAP_MS;
            capMs = gpuBlamed ? 0 : Math.min(quickestAtRest, LONGEST_CAP_MS);
        }
    }

    private void judge(float meanMs, float quickMs) {
        if (quickMs * CAP_SLACK < capMs) {
            capMs = 0;
        }
        boolean slow = meanMs > Math.max(ladder.get(at).slowestMs(), capMs * CAP_SLACK);
        slowWindows = slow ? slowWindows + 1 : 0;
        easyWindows = at > 0 && roomToClimb(meanMs) ? easyWindows + 1 : 0;
        gpuBlamed &= meanMs > EASY_MS;
        if (slowWindows >= SLOW_WINDOWS_TO_FALL) {
            if (capMs == 0 && !gpuBlamed && quickMs > SHORTEST_CAP_MS && quickMs < LONGEST_CAP_MS) {
                restLeft = FRAMES_OF_REST;
                quickestAtRest = Float.MAX_VALUE;
            } else {
                fall(meanMs);
            }
        } else if (at > 0 && easyWindows >= waits[at - 1]) {
            moveTo(at - 1);
        }
    }

    /** A capped display is most often a battery saver, so it is given back what it lost and no more. */
    private boolean roomToClimb(float meanMs) {
        if (capMs > 0) {
            return at > opening && meanMs < capMs * 1.03f;
        }
        return meanMs < Math.max(EASY_MS, ROOM_TO_CLIMB * ladder.get(at - 1).slowestMs());
    }

    private void fall(float meanMs) {
        waits[at] = Math.min(waits[at] * BACK_OFF, LONGEST_WAIT);
        boolean farTooSlow = meanMs > 2.5f * ladder.get(at).slowestMs();
        moveTo(Math.min(at + (farTooSlow ? 2 : 1), ladder.size() - 1));
    }

    private void moveTo(int rung) {
        at = rung;
        easyWindows = 0;
        interrupt();
    }
}
