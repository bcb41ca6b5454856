package shadeverse.host.rooms;

import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import shadeverse.net.room.Pacer;
import shadeverse.sim.Ticks;

/** Ticks rooms 60 times a second, on as many threads as there are cores. */
final class Metronome implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1) / Ticks.PER_SECOND;

    /** As in solo play, a longer gap is not made up. */
    private static final long LONGEST_LAG_NANOS = TimeUnit.MILLISECONDS.toNanos((long) Pacer.LONGEST_FRAME_MILLIS);

    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(Runtime.getRuntime().availableProcessors());
    private final Vitals vitals;

    Metronome(Vitals vitals) {
        this.vitals = vitals;
    }

    /** Until the result is cancelled. */
    Future<?> start(LiveRoom room) {
        AtomicLong due = new AtomicLong(System.nanoTime());
        return threads.scheduleAtFixedRate(
                () -> tick(room, due.getAndAdd(PERIOD_NANOS)), 0, PERIOD_NANOS, TimeUnit.NANOSECONDS);
    }

    private void tick(LiveRoom room, long due) {
        long start = System.nanoTime();
        if (start - due < LONGEST_LAG_NANOS) {
            room.tick();
        }
        long end = System.nanoTime();
        vitals.ticks.increment();
        vitals.tickNanos.add(end - start);
        vitals.lateTicks.add(end - due > PERIOD_NANOS ? 1 : 0);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
