package shadeverse.sim.weather;

/** Weather that stays as it is. */
public enum Outlook {
    CLEAR("clear"),
    RAIN("rain"),
    STORM("storm"),
    RAINBOW("rainbow");

    /** Its name in a URL. */
    public final String label;

    Outlook(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }

    public Weather into(Weather weather) {
        return switch (this) {
            case CLEAR -> weather.set(0, 0, 0, 0, 0);
            case RAIN -> weather.set(1, Forecast.SHOWER, 0, 1, 0);
            case STORM -> weather.set(1, 1, 1, 1, 0);
            case RAINBOW -> weather.set(Forecast.CLEARING, 0, 0, 0.8f, 1);
        };
    }
}
