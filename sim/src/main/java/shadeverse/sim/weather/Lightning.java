package shadeverse.sim.weather;

import shadeverse.sim.Ticks;

/**
 * The strike, if any, at a tick. A real one is a few return strokes down one channel; here they come slowly enough that
 * no second holds more than three flashes.
 */
public final class Lightning {
    /** Each stretch of this many ticks holds one strike at most, in its first part. */
    private static final int SLOT = Ticks.of(4.5f);

    private static final int LATEST_START = Ticks.of(2);
    private static final int STROKE = Ticks.of(0.4f);
    private static final int MOST_STROKES = 3;
    private static final int SWELL = Ticks.of(2.4f);
    private static final float BUSIEST = 0.8f;
    private static final float GENTLE_FLASH = 0.2f;

    /** How much it lights the whole scene, from 0 to 1. */
    public float flash;

    /** How bright its channel is, from 0 to 1. */
    public float bolt;

    /** Where it is, in degrees. */
    public float heading;

    /** From 0 up to 1, and different for each strike. */
    public float shape;

    /** A {@code gentle} strike swells once and fades, and hardly lights the scene. */
    public Lightning at(long seed, int tick, float storm, boolean gentle) {
        int slot = tick / SLOT;
        int age = tick % SLOT - (int) (LATEST_START * Chance.of(seed, slot, 10));
        heading = 360 * Chance.of(seed, slot, 11);
        shape = Chance.of(seed, slot, 12);
        // Fades in with the storm, so that a strike is never cut short or joined halfway.
        float strength = Math.max(0, Math.min(1, 20 * (BUSIEST * storm - Chance.of(seed, slot, 13))));
        if (age < 0) {
            bolt = 0;
        } else if (gentle) {
            float share = Math.min(1, (float) age / SWELL);
            bolt = strength * 16 * share * share * (1 - share) * (1 - share);
        } else {
            int strokes = 1 + (int) (MOST_STROKES * Chance.of(seed, slot, 14));
            int stroke = Math.min(age / STROKE, strokes - 1);
            float left = Math.max(0, 1 - (age - stroke * STROKE) / (1.6f * STROKE));
            bolt = strength * left * left / (1 + 0.3f * stroke);
        }
        flash = gentle ? GENTLE_FLASH * bolt : bolt * bolt;
        return this;
    }
}
