package shadeverse.art.puppet;

import shadeverse.art.paint.Pixels;

/** Paints that stand for one of the four colours of each copy. A dye is white, with its number in the top byte. */
public final class Dye {
    public static final int COUNT = 4;
    public static final int FIRST = 0x1FFFFFF;
    public static final int SECOND = 0x2FFFFFF;
    public static final int THIRD = 0x3FFFFFF;
    public static final int FOURTH = 0x4FFFFFF;

    private Dye() {}

    /** From 1 to 4, or 0 for a colour of its own. */
    public static int numberOf(int paint) {
        return paint >>> 24;
    }

    /** Darkens a dye or a colour. */
    public static int shade(int paint, float factor) {
        return numberOf(paint) << 24 | Pixels.shade(paint, factor);
    }
}
