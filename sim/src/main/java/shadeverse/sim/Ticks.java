package shadeverse.sim;

/** The fixed step of the rules. */
public final class Ticks {
    public static final int PER_SECOND = 60;
    public static final float SECONDS = 1f / PER_SECOND;
    public static final double MILLIS = 1000.0 / PER_SECOND;

    private Ticks() {}

    /** The whole number of ticks nearest to a duration. */
    public static int of(float seconds) {
        return (int) (seconds * PER_SECOND + 0.5f);
    }
}
