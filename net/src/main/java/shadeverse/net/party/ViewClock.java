package shadeverse.net.party;

import shadeverse.net.room.Pacer;
import shadeverse.net.wire.Snapshots;
import shadeverse.sim.Ticks;

/**
 * The tick that a guest is looking at. It runs a little fast or slow, so as to stay just far enough behind the newest
 * snapshot that there is always one to move toward.
 */
final class ViewClock {
    /** At its least over a review, the newest snapshot should be this many ticks ahead. */
    private static final int MARGIN = 1;

    private static final int REVIEW_TICKS = Ticks.PER_SECOND;
    private static final double MOST_SLIP_MILLIS = 0.05 * Ticks.MILLIS;

    /** The longest frame plays this many ticks. A guest who is twice as far behind skips ahead. */
    private static final int LONGEST_FRAME = (int) (Pacer.LONGEST_FRAME_MILLIS / Ticks.MILLIS + 0.5);

    int tick;

    private final Pacer pacer = new Pacer();
    private int newest = -1;
    private int leastLead = Integer.MAX_VALUE;
    private int reviewed;
    private double owedMillis;
    private float alpha;

    boolean started() {
        return newest >= 0;
    }

    void hear(int snapshotTick) {
        if (!started()) {
            tick = Math.max(0, snapshotTick - Snapshots.PERIOD - MARGIN);
        }
        newest = snapshotTick;
    }

    /** Takes the next tick if it is due. Call it until it says no. */
    boolean nextTick(double nowMs) {
        if (newest - tick > 2 * LONGEST_FRAME) {
            tick = newest - LONGEST_FRAME - Snapshots.PERIOD;
        }
        if (tick >= newest + Inbox.MOST_AHEAD) {
            pacer.restart(nowMs);
            alpha = 1;
            return false;
        }
        if (!pacer.nextTick(nowMs)) {
            alpha = pacer.alpha(nowMs);
            return false;
        }
        tick++;
        steer();
        return true;
    }

    private void steer() {
        leastLead = Math.min(leastLead, newest - tick);
        if (++reviewed == REVIEW_TICKS) {
            // One tick more than is needed is left, so that it does not hunt.
            owedMillis = leastLead == MARGIN + 1 ? 0 : (MARGIN - leastLead) * Ticks.MILLIS;
            leastLead = Integer.MAX_VALUE;
            reviewed = 0;
        }
        double slip = Math.max(-MOST_SLIP_MILLIS, Math.min(MOST_SLIP_MILLIS, owedMillis));
        owedMillis -= slip;
        pacer.stretch(slip);
    }

    double tickMillis() {
        return pacer.tickMillis();
    }

    float alpha() {
        return alpha;
    }
}
