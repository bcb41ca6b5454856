package shadeverse.host.rooms;

import java.time.Duration;

/**
 * How long a host waits for things.
 *
 * @param beat between one round of saving, renewing and sweeping and the next
 * @param lease after which another host may take a silent host's rooms
 * @param seat for which a dropped player's hero is held
 * @param empty after which an empty room closes
 * @param silence after which a client that has sent nothing, not even the answer to a ping, is dropped
 */
public record Timing(Duration beat, Duration lease, Duration seat, Duration empty, Duration silence) {
    public static final Timing USUAL = new Timing(
            Duration.ofSeconds(1),
            Duration.ofSeconds(10),
            Duration.ofMinutes(1),
            Duration.ofSeconds(5),
            Duration.ofSeconds(20));

    /** Whether a span has gone by since a reading of {@link System#nanoTime}. */
    public static boolean passed(Duration span, long sinceNanos) {
        return System.nanoTime() - sinceNanos >= span.toNanos();
    }
}
