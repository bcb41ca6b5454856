package shadeverse.net.wire;

/**
 * The rows of one body that have crossed one connection. Each is coded as its difference from where the last two say
 * that it should be. The connection is reliable, so both ends always have the same ones.
 */
final class Track {
    /** No body goes further than this in a tick, in steps of its place, unless it is put somewhere else. */
    private static final int LONGEST_STRIDE = (int) (2.5f / Row.PLACE_STEP);

    /** Its odds that a row is just as foreseen, and then those of each field. */
    private final Odds[] odds;

    private final Row row;
    private final int[][] rows;
    private final int[] ticks;
    private final boolean[] surprised;
    private final int[] foreseen;
    private int newest;
    private int kept;

    /** A writer needs to keep two rows, and a reader as many as may wait to be shown. */
    Track(Row row, Odds[] odds, int keep) {
        this.row = row;
        this.odds = odds;
        rows = new int[keep][row.length];
        ticks = new int[keep];
        surprised = new boolean[row.length];
        foreseen = new int[row.length];
    }

    /** Whether the other end knows that the body is gone, and all else that there is to know about it. */
    boolean settled() {
        boolean same = kept > 0 && row.values[Row.PRESENT] == 0;
        for (int i = 0; i < row.length && same; i++) {
            same = rows[newest][i] == row.values[i];
        }
        return same;
    }

    /** Whether the body has come or gone, or has never been sent. */
    boolean stale() {
        return kept == 0 || rows[newest][Row.PRESENT] != row.values[Row.PRESENT];
    }

    void code(Coder coder, int tick) {
        boolean expected = foresee(tick);
        expected = coder.flag(odds[row.length], expected);
        newest = (newest + 1) % rows.length;
        kept = Math.min(kept + 1, rows.length);
        ticks[newest] = tick;
        int[] next = rows[newest];
        for (int i = 0; i < next.length; i++) {
            int surprise = expected ? 0 : coder.number(odds[i], !surprised[i], row.values[i] - foreseen[i]);
            surprised[i] = surprise != 0;
            next[i] = foreseen[i] + surprise;
        }
    }

    /** Returns whether the packed row is just that. */
    private boolean foresee(int tick) {
        int[] last = rows[newest];
        int[] before = rows[back(1)];
        int span = ticks[newest] - ticks[back(1)];
        int ahead = tick - ticks[newest];
        boolean steady = kept > 1 && span > 0 && ahead <= 8 * span && (row.exact || joined(before, last, span));
        boolean same = true;
        for (int i = 0; i < foreseen.length; i++) {
            int change = steady ? last[i] - before[i] : 0;
            foreseen[i] = switch (row.motions[i]) {
                case HELD -> last[i];
                case SMOOTH -> last[i] + (ahead == span || !steady ? change : change * ahead / span);
                case COUNTED -> change == 0 ? last[i] : Math.max(0, last[i] + (counts(change, span) ? ahead : -ahead));
            };
            same &= foreseen[i] == row.values[i];
        }
        return same;
    }

    /** Whether a count is going up, or has started again, and is not running down. */
    private static boolean counts(int change, int span) {
        return change > 0 ? change <= span : change < -span;
    }

    /** Puts the body as it was last sent. */
    void showNewest() {
        System.arraycopy(rows[newest], 0, row.values, 0, row.length);
        row.unpack();
    }

    /** Puts the body as it was at a tick. Past the newest row it carries on, for as long as the last two were apart. */
    void show(int tick) {
        if (kept == 0) {
            return;
        }
        int age = 0;
        while (age < kept - 1 && ticks[back(age)] > tick) {
            age++;
        }
        int[] now = rows[back(age)];
        int[] from = age == 0 ? rows[back(1)] : now;
        int[] to = rows[back(Math.max(0, age - 1))];
        int span = age == 0 ? ticks[newest] - ticks[back(1)] : ticks[back(age - 1)] - ticks[back(age)];
        int gone = kept > 1 && joined(from, to, span) ? Math.max(0, Math.min(span, tick - ticks[back(age)])) : 0;
        for (int i = 0; i < now.length; i++) {
            int change = gone == 0 ? 0 : to[i] - from[i];
            boolean counted = row.motions[i] == Row.Motion.COUNTED && change != 0 && Math.abs(change) <= span;
            row.values[i] = counted ? Math.max(0, now[i] + change * gone / span) : now[i];
            row.fractions[i] = row.motions[i] == Row.Motion.SMOOTH && change != 0 ? (float) change * gone / span : 0;
        }
        row.unpack();
    }

    /** Whether a body travelled from one row to the other, and did not come, go or jump. */
    private static boolean joined(int[] from, int[] to, int span) {
        boolean joined = from[Row.PRESENT] != 0 && to[Row.PRESENT] != 0;
        for (int axis = Row.PLACE; axis < Row.PLACE + 3; axis++) {
            joined &= Math.abs(to[axis] - from[axis]) <= LONGEST_STRIDE * span;
        }
        return joined;
    }

    private int back(int age) {
        return (newest + rows.length - age) % rows.length;
    }
}
