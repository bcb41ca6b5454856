package shadeverse.tools.together;

import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** One direction of a slow line. As over TCP, a message that is held up holds up those behind it. */
final class Lag implements Consumer<byte[]> {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Flight(double dueMs, byte[] message) {}

    private final Queue<Flight> flights = new ConcurrentLinkedQueue<>();
    private final Random random = new Random(1);
    private final double millis;
    private final double jitter;

    /** Each message takes so long, and up to half the jitter more or less. */
    Lag(double millis, double jitter) {
        this.millis = millis;
        this.jitter = jitter;
    }

    static double nowMs() {
        return System.nanoTime() / 1e6;
    }

    @Override
    public void accept(byte[] message) {
        flights.add(new Flight(nowMs() + millis + jitter * (random.nextDouble() - 0.5), message));
    }

    void deliver(Consumer<byte[]> to) {
        for (Flight next = flights.peek(); next != null && next.dueMs() <= nowMs(); next = flights.peek()) {
            to.accept(flights.remove().message());
        }
    }
}
