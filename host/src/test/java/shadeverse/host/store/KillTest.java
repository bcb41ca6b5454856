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
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.util.LibraryLoaderUtil;
import shadeverse.host.Jvm;

class KillTest {
    private static final int LANES = 2;
    private static final int KILLS = 50;
    private static final int LATEST_MICROS = 80_000;

    @TempDir
    private Path root;

    @Test
    void fiftyKillsLoseNothingThatWasShownAsSavedAndDamageNothing() throws Exception {

        ExecutorService lanes = Executors.newFixedThreadPool(LANES);
        try {
            for (Future<Integer> lane : lanes.invokeAll(IntStream.range(0, LANES)
                    .<Callable<Integer>>mapToObj(seed -> () -> lane(seed))
                    .toList())) {
                assertThat(lane.get()).isGreaterThanOrEqualTo(KILLS / LANES);
            }
        } finally {
            lanes.shutdown();
        }
    }

    /** Kills one writer after another in the same folder, and returns the score that they reached. */
    private int lane(int seed) throws Exception {
        Path home = Files.createDirectory(root.resolve("lane" + seed));
        DataFolder folder = new DataFolder(Files.createDirectory(home.resolve("data")));
        Database.inFolder(folder, sentence -> {}).close();
        List<String> options = quickStart(home);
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

    /** Spares each writer the unpacking of SQLite, and the flight recorder that Jdbi would start. */
    private static List<String> quickStart(Path home) throws IOException {
        String library = LibraryLoaderUtil.getNativeLibName();
        Files.write(
                home.resolve(library),
                IOUtils.resourceToByteArray(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library));
        return List.of(
                "-Dorg.sqlite.lib.path=" + home,
                "--limit-modules=java.sql,java.naming,java.management",
                "-XX:CompileThresholdScaling=10");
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
