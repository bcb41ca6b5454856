package shadeverse.view.tier;

import static shadeverse.view.Quality.AUTO;
import static shadeverse.view.Quality.HIGH;
import static shadeverse.view.Quality.LOW;

import java.util.List;
import shadeverse.view.Quality;

/**
 * One setting that the governor may choose.
 *
 * @param density world pixels for each CSS pixel
 * @param slowestMs the longest mean frame that is put up with here
 */
record Rung(Quality tier, float density, float slowestMs) {
    /** A little over a frame at 50 Hz. */
    private static final float FULL_RATE_MS = 21;

    /**
     * Dearest first. Sharpness beyond the middle tier's own is kept only at the full frame rate. Below it the picture
     * suffers, so each rung puts up with more, and a device that manages 24 frames a second stays on the middle tier.
     */
    static final List<Rung> LADDER = List.of(
            new Rung(HIGH, HIGH.density, FULL_RATE_MS),
            new Rung(HIGH, 1.6f, FULL_RATE_MS),
            new Rung(HIGH, 1.25f, FULL_RATE_MS),
            new Rung(HIGH, 1, FULL_RATE_MS),
            new Rung(AUTO, 1.25f, FULL_RATE_MS),
            new Rung(AUTO, 1, FULL_RATE_MS),
            new Rung(AUTO, AUTO.density, 28),
            new Rung(AUTO, 0.7f, 36),
            new Rung(AUTO, 0.6f, 42),
            new Rung(LOW, LOW.density, 50),
            new Rung(LOW, 0.5f, Float.MAX_VALUE));

    /** Whether a tier opens on this rung. */
    boolean opensTier() {
        return density == tier.density;
    }
}
