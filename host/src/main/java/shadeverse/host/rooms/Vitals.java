package shadeverse.host.rooms;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import shadeverse.net.lobby.Farewell;

/** Running totals, for the metrics. */
public final class Vitals {
    public final LongAdder ticks = new LongAdder();

    /** Those that ended after the next was due. */
    public final LongAdder lateTicks = new LongAdder();

    public final LongAdder tickNanos = new LongAdder();
    public final LongAdder roomFailures = new LongAdder();
    public final LongAdder bytesSent = new LongAdder();
    public final LongAdder bytesReceived = new LongAdder();

    private final Map<Farewell, LongAdder> goodbyes = new ConcurrentHashMap<>();

    public LongAdder goodbyes(Farewell farewell) {
        return goodbyes.computeIfAbsent(farewell, first -> new LongAdder());
    }
}
