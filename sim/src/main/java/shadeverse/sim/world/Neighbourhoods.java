package shadeverse.sim.world;

import org.jspecify.annotations.Nullable;

/**
 * For the cells of a grid that have lately been asked about, the vehicles that can be near them. Each list is sifted
 * from that of a coarser grid, which lasts longer, so only the coarsest ever looks at every vehicle.
 */
final class Neighbourhoods {
    /** Vehicles in the order of their indices, so that what has been asked before never changes an answer. */
    static final class Roll {
        final short[] vehicles;
        int size;
        private int column = Integer.MIN_VALUE;
        private int row;
        private int takenAt;

        private Roll(int most) {
            vehicles = new short[most];
        }
    }

    /** Added to a cell's number before it is rounded down, so that it is never negative. */
    private static final int ORIGIN = 1 << 12;

    private final Sightings sightings;
    private final float cell;
    private final int ticks;
    private final int across;
    private final @Nullable Neighbourhoods coarser;
    private final Roll[] rolls;
    private final Roll everyone;

    /**
     * @param ticks how long a list lasts, which is at most a fifth as long as one of the coarser grid
     * @param across how many cells are remembered each way, a power of two
     */
    Neighbourhoods(Sightings sightings, float cell, int ticks, int across, @Nullable Neighbourhoods coarser) {
        this.sightings = sightings;
        this.cell = cell;
        this.ticks = ticks;
        this.across = across;
        this.coarser = coarser;
        rolls = new Roll[across * across];
        for (int i = 0; i < rolls.length; i++) {
            rolls[i] = new Roll(sightings.count());
        }
        everyone = new Roll(sightings.count());
        for (; everyone.size < sightings.count(); everyone.size++) {
            everyone.vehicles[everyone.size] = (short) everyone.size;
        }
    }

    /** All that can be in a square round a point, and some more. */
    Roll near(float x, float z, float reach) {
        if (reach > cell / 2) {
            return wider(x, z, reach);
        }
        int column = (int) (x / cell + ORIGIN);
        int row = (int) (z / cell + ORIGIN);
        Roll roll = rolls[(row & (across - 1)) * across + (column & (across - 1))];
        if (roll.column != column || roll.row != row || Math.abs(sightings.tick - roll.takenAt) > ticks) {
            roll.column = column;
            roll.row = row;
            take(roll, (column - ORIGIN + 0.5f) * cell, (row - ORIGIN + 0.5f) * cell);
        }
        return roll;
    }

    private Roll wider(float x, float z, float reach) {
        return coarser == null ? everyone : coarser.near(x, z, reach);
    }

    private void take(Roll roll, float x, float z) {
        Roll candidates = wider(x, z, cell);
        roll.takenAt = sightings.tick;
        roll.size = 0;
        for (int i = 0; i < candidates.size; i++) {
            // A finer list may be sifted from this one in its last tick.
            if (sightings.mayBeNear(candidates.vehicles[i], x, z, cell, ticks + ticks / 4)) {
                roll.vehicles[roll.size++] = candidates.vehicles[i];
            }
        }
    }
}
