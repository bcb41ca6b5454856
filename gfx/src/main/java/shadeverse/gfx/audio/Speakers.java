package shadeverse.gfx.audio;

/**
 * Samples play on channels, channels feed buses, and all of it ends in a limiter. Nothing here reads a clock, so the same
 * calls play live or are rendered offline.
 */
public interface Speakers {
    /** The samples' rate. */
    int HERTZ = 32_000;

    /** No sample that leaves the limiter is larger. */
    float CEILING = 0.95f;

    enum Bus {
        WORLD,
        MUSIC,
        /** Menus and trailers, which are heard while the world is not. */
        SCREEN
    }

    /** Copies the start of a mono recording. */
    Sample load(float[] samples, int length);

    /** Sets the echo of the space: what each ear hears of a click. */
    void room(Sample left, Sample right);

    /**
     * Opens a channel.
     *
     * @param pan from -1, left, to 1
     * @param topHertz the highest sound that passes
     * @param echo the share that also goes to the room
     */
    Channel channel(Bus bus, float pan, float topHertz, float echo);

    /** Moves a bus toward a gain, about two thirds of the way in {@code lag} seconds. */
    void level(Bus bus, float gain, double at, float lag);

    /** Dulls every bus. */
    void muffle(float topHertz, double at);

    /** A recording that the speakers hold. */
    interface Sample {
        float seconds();
    }

    interface Channel {
        /** Plays a sample to its end, at {@code rate} times its speed and pitch. */
        void play(Sample sample, double at, float gain, float rate);

        /** The same, but it dies away over about {@code release} seconds once it has been held for {@code hold}. */
        void play(Sample sample, double at, float gain, float rate, float hold, float release);

        /** Starts a sample going round, silently, from a share of the way through it. */
        Loop loop(Sample sample, double at, float from);

        /** Quickly silences all that the channel has been given so far. */
        void cut(double at);
    }

    interface Loop {
        /** Moves toward a gain and a rate, as {@link Speakers#level} does. */
        void set(float gain, float rate, double at, float lag);

        void stop(double at);
    }
}
