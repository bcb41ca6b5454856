package shadeverse.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import shadeverse.host.Jvm;

class KillTest {
    private static final int LANES = 2;
    private static final int KILLS = 50;
    private static final int LATEST_MICROS = 100_000;

    @TempDir
    private Path root;

    @Test
    void fiftyKillsLoseNothingThatWasShownAsSavedAndDamageNothing() throws Exception {
        List<String> options = quickStart();
        ExecutorService lanes = Executors.newFixedThreadPool(LANES);
        try {
            for (Future<Integer> lane : lanes.invokeAll(IntStream.range(0, LANES)
                    .<Callable<Integer>>mapToObj(seed -> () -> lane(seed, options))
                    .toList())) {
                assertThat(lane.get()).isGreaterThanOrEqualTo(KILLS / LANES);
            }
        } finally {
            lanes.shutdown();
        }
    }

    /** Options with which a writer finds its libraries' classes already parsed, which halves its start. */
    private List<String> quickStart() throws Exception {
        Path classes = root.resolve("classes");
        String archive = "-XX:SharedArchiveFile=" + root.resolve("archive");
        Database.inFolder(new DataFolder(root), sentence -> {}).close();
        Process rehearsal = Jvm.of(
                        root, List.of("-XX:DumpLoadedClassList=" + classes), Scribe.class, root.toString(), "0")
                .start();
        try (BufferedReader scores = rehearsal.inputReader(UTF_8)) {
            assertThat(scores.readLine()).isEqualTo("1");
        }
        assertThat(rehearsal.waitFor()).isZero();
        assertThat(Jvm.archive(classes, archive).waitFor()).isZero();
        return List.of(archive);
    }

    /** Kills one writer after another in the same folder, and returns the score that they reached. */
    private int lane(int seed, List<String> options) throws Exception {
        Path home = Files.createDirectory(root.resolve("lane" + seed));
        DataFolder folder = new DataFolder(Files.createDirectory(home.resolve("data")));
        Database.inFolder(folder, sentence -> {}).close();
        Random random = new Random(seed);
        int score = 0;
        for (int kill = 0; kill < KILLS / LANES; kill++) {
            Process scribe = Jvm.of(home, options, Scribe.class, folder.path().toString(), String.valueOf(score))
                    .start();
            int shown;
            try (BufferedReader scores = scribe.inputReader(UTF_8)) {
                shown = Integer.parseInt(scores.readLine());
                TimeUnit.MICROSECONDS.sleep(random.nextInt(LATEST_MICROS));
                // Process.destroyForcibly would also close the pipe, with the last scores unread.
                scribe.toHandle().destroyForcibly();
                assertThat(scribe.waitFor()).as("the exit code of SIGKILL").isEqualTo(137);
                shown = scores.lines().mapToInt(Integer::parseInt).max().orElse(shown);
            } finally {
                scribe.destroyForcibly();
            }
            score = storedScore(folder);
            assertThat(score).isBetween(shown, shown + 1);
        }
        return score;
    }

    private static int storedScore(DataFolder folder) throws IOException {
        try (Closeable lock = folder.lock();
                Store store = Store.in(Database.inFolder(folder, sentence -> {}))) {
            Backups.check(folder.database(), folder.database());
            int score = (int) store.achievements()
                    .load(Players.OWNER, 1)
                    .orElseThrow()
                    .progress()
                    .number("score");
            assertThat(store.achievements()
                            .board("race-park", "")
                            .times()
                            .get(0)
                            .millis())
                    .as("the time that was written with the score")
                    .isEqualTo(Scribe.SLOWEST_MILLIS - score);
            return score;
        }
    }
}
