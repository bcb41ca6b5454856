package shadeverse.sim.weather;

/** Repeatable numbers that need no generator to be stepped. */
final class Chance {
    private Chance() {}

    /** From 0 up to 1: the answer to one question about one event. */
    static float of(long seed, int event, int question) {
        long bits = seed + event * 0x9E3779B97F4A7C15L + question * 0xD1B54A32D192ED03L;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return (int) (bits >>> 40) / (float) (1 << 24);
    }
}
