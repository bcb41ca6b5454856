package shadeverse.net.room;

import shadeverse.sim.Ticks;

/** Decides how many ticks a frame owes. Game time keeps pace down to 4 frames a second; a longer gap is not made up. */
public final class Pacer {
    /** The most game time that one frame plays. */
    public static final double LONGEST_FRAME_MILLIS = 250;

    /** When the last tick ended; NaN before the first frame. */
    private double tickMillis = Double.NaN;

    private double frameMillis = Double.NaN;
    private double stretch;

    /** Makes {@code now} the start of the next tick, as after a pause. */
    public void restart(double now) {
        tickMillis = now;
        frameMillis = now;
    }

    /** Takes the next tick if it has ended by {@code now}. Call it until it says no. */
    public boolean nextTick(double now) {
        if (Double.isNaN(tickMillis)) {
            restart(now);
        }
        tickMillis += Math.max(0, now - frameMillis - LONGEST_FRAME_MILLIS);
        frameMillis = now;
        // The slack keeps rounding from moving a tick into the next frame.
        boolean due = tickMillis + Ticks.MILLIS + stretch <= now + 1e-6;
        if (due) {
            tickMillis += Ticks.MILLIS + stretch;
        }
        return due;
    }

    /** Makes the next tick longer by this much, or shorter. */
    public void stretch(double millis) {
        stretch = millis;
    }

    /** When the tick just taken ends, on the clock that {@link #nextTick} is given. */
    public double tickMillis() {
        return tickMillis;
    }

    /** How far to blend the picture from the previous tick to the current one, from 0 to 1. */
    public float alpha(double now) {
        return now > tickMillis ? (float) Math.min(1, (now - tickMillis) / (Ticks.MILLIS + stretch)) : 0;
    }
}
