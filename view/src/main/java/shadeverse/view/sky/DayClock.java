package shadeverse.view.sky;

import shadeverse.sim.weather.Forecast;

/** The hour of the day as a function of play time. The sun lingers in golden hour and hurries through the rest. */
public final class DayClock {
    public static final double DAY_SECONDS = Forecast.DAY_SECONDS;

    /** Seconds into the day, which starts where the game opens, and the hour then. */
    private static final double[] SECONDS = {0, 270, 350, 600, 660, 740, 850, 1050, 1150, DAY_SECONDS};

    private static final double[] HOURS = {17.3, 18.5, 19.6, 28.8, 30.1, 31.3, 34, 39.4, 41, 41.3};

    private DayClock() {}

    /** From 0 up to 24. */
    public static float hourAt(double playSeconds) {
        double seconds = playSeconds % DAY_SECONDS;
        int next = 1;
        while (SECONDS[next] < seconds) {
            next++;
        }
        double along = (seconds - SECONDS[next - 1]) / (SECONDS[next] - SECONDS[next - 1]);
        return (float) ((HOURS[next - 1] + along * (HOURS[next] - HOURS[next - 1])) % 24);
    }
}
