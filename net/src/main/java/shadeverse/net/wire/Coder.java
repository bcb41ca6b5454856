package shadeverse.net.wire;

import com.badlogic.gdx.utils.ByteArray;

/**
 * A binary arithmetic coder, in which what is expected costs a small fraction of a bit. Every method takes the value to
 * write and returns the value read, so one piece of code serves both directions. A reader ignores what it is given.
 */
final class Coder {
    private static final int LEARNING_SHIFT = 5;
    private static final int LONGEST_TEXT = 1000;
    private static final int TOP = 24;

    final boolean reading;

    private final ByteArray written = new ByteArray();
    private final Odds lengths = new Odds();
    private final Odds letters = new Odds();
    private byte[] input = {};
    private int taken;
    private int low;
    private int high = -1;
    private int window;

    Coder(boolean reading) {
        this.reading = reading;
    }

    void open(byte[] message) {
        input = message;
        taken = 0;
        low = 0;
        high = -1;
        for (int i = 0; i < Integer.BYTES; i++) {
            take();
        }
    }

    /** One more byte is enough, since a reader takes zeros past the end. */
    byte[] finish() {
        written.add((byte) ((low >>> TOP) + 1));
        byte[] message = written.toArray();
        written.clear();
        low = 0;
        high = -1;
        return message;
    }

    boolean flag(Odds odds, boolean value) {
        return learnt(odds, 0, value);
    }

    int number(Odds odds, int value) {
        return number(odds, true, value);
    }

    /** Small numbers are cheapest. A zero is likelier after a zero, so the caller says whether the last one was. */
    int number(Odds odds, boolean afterZero, int value) {
        if (!learnt(odds, afterZero ? 0 : 1, value != 0)) {
            return 0;
        }
        boolean negative = learnt(odds, Odds.NEGATIVE, value < 0);
        int size = value < 0 ? -value : value;
        int digits = 0;
        while (digits < Integer.SIZE - 1 && learnt(odds, Odds.LONGER + digits, size >>> (digits + 1) != 0)) {
            digits++;
        }
        size = 1 << digits | bits(digits, size);
        return negative ? -size : size;
    }

    /** A number from 0 up to, but not including, a bound. */
    int index(Odds odds, int value, int bound) {
        return within(number(odds, value), bound);
    }

    static int within(int index, int bound) {
        if (index < 0 || index >= bound) {
            throw new BadMessage("A snapshot names something that this game does not have.");
        }
        return index;
    }

    /** Exact. Most of the rules' numbers are whole, and those are short. */
    double real(Odds whole, Odds size, double value) {
        if (flag(whole, value == (int) value)) {
            return number(size, (int) value);
        }
        long all = Double.doubleToLongBits(value);
        long upper = bits(Integer.SIZE, (int) (all >>> Integer.SIZE));
        return Double.longBitsToDouble(upper << Integer.SIZE | (bits(Integer.SIZE, (int) all) & 0xFFFFFFFFL));
    }

    /** A longer text than {@link #LONGEST_TEXT} is cut. */
    String text(String value) {
        char[] chars = new char[index(lengths, Math.min(value.length(), LONGEST_TEXT), LONGEST_TEXT + 1)];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) ('a' + number(letters, reading ? 0 : value.charAt(i) - 'a'));
        }
        return new String(chars);
    }

    private int bits(int count, int value) {
        int result = 0;
        for (int i = count - 1; i >= 0; i--) {
            result = result << 1 | (bit(Odds.EVEN, (value >>> i & 1) != 0) ? 1 : 0);
        }
        return result;
    }

    private boolean learnt(Odds odds, int question, boolean value) {
        int chance = odds.ofOne[question];
        boolean one = bit(chance, value);
        odds.ofOne[question] = (short)
                (one ? chance + (((1 << Odds.BITS) - chance) >> LEARNING_SHIFT) : chance - (chance >> LEARNING_SHIFT));
        return one;
    }

    private boolean bit(int chance, boolean value) {
        int middle = low + ((high - low) >>> Odds.BITS) * chance;
        boolean one = reading ? Integer.compareUnsigned(window, middle) <= 0 : value;
        if (one) {
            high = middle;
        } else {
            low = middle + 1;
        }
        while ((low ^ high) >>> TOP == 0) {
            if (reading) {
                take();
            } else {
                written.add((byte) (low >>> TOP));
            }
            low <<= Byte.SIZE;
            high = high << Byte.SIZE | 0xFF;
        }
        return one;
    }

    private void take() {
        if (taken >= input.length + Integer.BYTES - 1) {
            throw new BadMessage("A snapshot ended too soon.");
        }
        window = window << Byte.SIZE | (taken < input.length ? input[taken] & 0xFF : 0);
        taken++;
    }
}
