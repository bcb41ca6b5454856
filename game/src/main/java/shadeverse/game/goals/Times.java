package shadeverse.game.goals;

/** Times as a race shows them. They are cut short, never rounded up, as on a stopwatch. */
public final class Times {
    private Times() {}

    /** Such as 31.4. */
    static String tenths(int tenths) {
        return tenths / 10 + "." + tenths % 10;
    }

    /** Such as 31.42. */
    public static String hundredths(double seconds) {
        int hundredths = (int) (seconds * 100 + 1e-6);
        return tenths(hundredths / 10) + hundredths % 10;
    }

    /** Such as +0.35 for slower. */
    static String gap(double seconds) {
        return (seconds < 0 ? "−" : "+") + hundredths(Math.abs(seconds));
    }
}
