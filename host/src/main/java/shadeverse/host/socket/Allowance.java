package shadeverse.host.socket;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import shadeverse.host.rooms.Dismissal;
import shadeverse.net.lobby.Farewell;
import shadeverse.net.save.SaveFile;

/** How much one client may send. Each rate has a burst, which is what may come at once. */
final class Allowance {
    /** A page sends one a frame, and a stalled network delivers several seconds' worth together. */
    private final Bucket frames = bucket(1500, 150, Duration.ofSeconds(1));

    private final Bucket requests = bucket(100, 10, Duration.ofSeconds(1));
    private final Bucket characters = bucket(3L * SaveFile.MOST_CHARS, 50_000, Duration.ofSeconds(1));

    /** What a whole room has to hear. */
    private final Bucket remarks = bucket(6, 1, Duration.ofSeconds(1));

    static Bucket bucket(long burst, long refill, Duration period) {
        return Bucket.builder()
                .withNanosecondPrecision()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(refill, period))
                .build();
    }

    void spendFrame() {
        require(frames.tryConsume(1));
    }

    void spendRequest(int length) {
        require(requests.tryConsume(1) && characters.tryConsume(Math.max(1, length)));
    }

    /** Talking too fast is a slip, and not a reason to be dropped. */
    boolean mayRemark() {
        return remarks.tryConsume(1);
    }

    private static void require(boolean within) {
        if (!within) {
            throw new Dismissal(Farewell.FLOODING, "Your browser sent more than the host allows.");
        }
    }
}
