package shadeverse.sim.weather;

/** The weather at one moment. Every amount runs from 0 to 1, and all are 0 on a clear day. */
public final class Weather {
    /** The share of the sky that rain cloud covers. */
    public float overcast;

    public float rain;

    /** How dark and windy it is, and how often lightning strikes. */
    public float storm;

    /** How wet the ground is. It outlasts the rain. */
    public float wetness;

    /** How much rain still hangs in the distance once the sun is back. */
    public float rainbow;

    Weather set(float overcast, float rain, float storm, float wetness, float rainbow) {
        this.overcast = overcast;
        this.rain = rain;
        this.storm = storm;
        this.wetness = wetness;
        this.rainbow = rainbow;
        return this;
    }
}
