package shadeverse.art.hero.rig;

/** The bones, each with the place of its joint on a figure standing straight. Paired bones give the right one. */
public enum Bone {
    PELVIS(0, 1.02f),
    WAIST(0, 1.13f),
    CHEST(0, 1.28f),
    HEAD(0, 1.61f),
    HAIR(0, 1.86f),
    COLLAR(0.04f, 1.49f),
    THIGH(0.092f, 0.99f),
    SHIN(0.092f, 0.54f),
    FOOT(0.092f, 0.09f),
    UPPER_ARM(0.218f, 1.485f),
    FOREARM(0.218f, 1.185f),
    HAND(0.218f, 0.915f),
    FINGERS(0.218f, 0.815f),
    FINGERTIPS(0.218f, 0.765f);

    public static final int LEFT = -1;
    public static final int RIGHT = 1;

    private static final int SINGLES = 5;
    private static final int PAIRS = 9;
    public static final int COUNT = SINGLES + 2 * PAIRS;

    /** Arms are modelled this far out from their sockets, so that a flat pattern prints on arm and ribs separately. */
    public static final float ARM_GAP = 0.16f;

    public final float x;
    public final float y;

    Bone(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** This bone's number in a skin or a list of matrices. Only the sign of {@code side} counts. */
    @SuppressWarnings("EnumOrdinal") // The numbers never leave the running program.
    public int index(float side) {
        return ordinal() + (side < 0 && ordinal() >= SINGLES ? PAIRS : 0);
    }

    /** Where the joint is in the model, as opposed to on the assembled figure. Only arms are as far out as the gap. */
    public float modelX() {
        return x > ARM_GAP ? x + ARM_GAP : x;
    }
}
