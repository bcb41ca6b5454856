package shadeverse.net.wire;

import java.util.Arrays;

/** What one kind of number has lately been like. Both ends of a connection learn the same odds from the same stream. */
final class Odds {
    static final int BITS = 12;
    static final int EVEN = 1 << (BITS - 1);

    /** Places in {@link #ofOne}. The first two are for "not zero", after a zero and after anything else. */
    static final int NEGATIVE = 2;

    static final int LONGER = 3;

    /** For each question about the number, the chance of a yes, out of 2 to the power of {@link #BITS}. */
    final short[] ofOne = new short[LONGER + Integer.SIZE];

    Odds() {
        Arrays.fill(ofOne, (short) EVEN);
    }

    static Odds[] several(int count) {
        Odds[] all = new Odds[count];
        for (int i = 0; i < count; i++) {
            all[i] = new Odds();
        }
        return all;
    }
}
