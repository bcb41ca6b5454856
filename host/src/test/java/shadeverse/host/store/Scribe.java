package shadeverse.host.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import shadeverse.host.store.Achievements.Earned;
import shadeverse.host.store.Achievements.Run;

/**
 * A process that saves through the host's own store as fast as it can, and prints each score once it would be shown as
 * saved. It starts sooner than a whole host with a room, and is nearly always in the middle of a write.
 */
final class Scribe {
    static final int SLOWEST_MILLIS = 1_000_000;

    private Scribe() {}

    public static void main(String[] arguments) throws IOException {
        DataFolder folder = new DataFolder(Path.of(arguments[0]));
        try (Closeable lock = folder.lock();
                Store store = Store.in(Database.inFolder(folder, sentence -> {}))) {
            Achievements kept = store.achievements();
            Directory.Lease lease = new Directory.Lease("home", 0, Duration.ZERO);
            for (int score = Integer.parseInt(arguments[1]) + 1; !System.out.checkError(); score++) {
                // Large saves make the log wrap, so that some kills land in a checkpoint.
                kept.bring(lease, Players.OWNER, Saves.bulky(score + 1L, 60_000));
                kept.record(
                        lease,
                        List.of(new Earned(Players.OWNER, Saves.of(1, Map.of("score", score)))),
                        List.of(new Run(Players.OWNER, "race-park", 0, SLOWEST_MILLIS - score)));
                System.out.println(score);
            }
        }
    }
}
