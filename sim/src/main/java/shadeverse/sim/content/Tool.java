package shadeverse.sim.content;

/** What a hero can hit a robot with, as far as its guard cares. */
public enum Tool {
    FIST,
    LAUNCHER,
    SLAM,
    SHOT,
    SHOCK,
    /** A kick out of a fast swing. */
    SWING
}
