package shadeverse.tools.together;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import shadeverse.net.party.Party;
import shadeverse.net.script.Visitor.Habit;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** The table of {@code ./tool bench --together}: bytes to each client, corrections under lag, and a full host's load. */
public final class Reach {
    private static final int ROOMS = 16;
    private static final int ROUND_TRIP_MS = 150;
    private static final int JITTER_MS = 30;
    private static final int SETTLING_SECONDS = 5;
    private static final int WARM_UP_SECONDS = 30;
    private static final int SECONDS = 30;
    private static final int FRAMES_A_SECOND = 60;

    /** The bots of a full host send as a budget phone does. */
    private static final int SLOW_FRAMES_A_SECOND = 30;

    private final Venue venue;
    private final PrintWriter out;
    private final List<Bot> bots = new ArrayList<>();

    private Reach(Venue venue, PrintWriter out) {
        this.venue = venue;
        this.out = out;
    }

    public static void measure(PrintWriter out) throws IOException, InterruptedException {
        try (Venue venue = new Venue()) {
            venue.signIn();
            out.printf(
                    "A host and its bots on %d cores, over loopback.%n%n",
                    Runtime.getRuntime().availableProcessors());
            out.println("| | Measured |\n|---|---|");
            Reach reach = new Reach(venue, out);
            reach.bytes(Habit.SWING, "swinging");
            reach.bytes(Habit.FIGHT, "fighting");
            reach.lag();
            reach.load();
        }
    }

    private void bytes(Habit habit, String doing) throws InterruptedException {
        String invite = venue.addRoom();
        for (int i = 0; i < Party.MOST_PLAYERS; i++) {
            // Swingers keep one rhythm, and so stay together.
            bots.add(new Bot(venue, invite, habit, habit == Habit.SWING ? 0 : i, 0, 0));
        }
        play(SETTLING_SECONDS, FRAMES_A_SECOND, () -> {});
        bots.forEach(bot -> bot.caller.bytes.reset());
        DoubleSummaryStatistics apart = new DoubleSummaryStatistics();
        DoubleSummaryStatistics robots = new DoubleSummaryStatistics();
        play(SECONDS, FRAMES_A_SECOND, () -> {
            Bot first = bots.get(0);
            HeroState hero = first.guest.player().hero;
            bots.stream().skip(1).forEach(other -> apart.accept(hero.position.dst(other.guest.player().hero.position)));
            robots.accept((double) Stream.of(first.guest.room().combat().fray.robots)
                    .filter(robot -> robot.doing.engaged())
                    .count());
        });
        var rates =
                bots.stream().mapToLong(bot -> bot.caller.bytes.sum() / SECONDS).summaryStatistics();
        row(
                "Bytes a second to each of 16 heroes, " + doing,
                "%,.0f, and %,d at most; %.0f m apart, with %.0f robots roused",
                rates.getAverage(),
                rates.getMax(),
                apart.getAverage(),
                robots.getAverage());
        dismiss();
    }

    private void lag() throws InterruptedException {
        Bot bot = new Bot(venue, venue.addRoom(), Habit.STAND, 0, ROUND_TRIP_MS, JITTER_MS);
        bots.add(bot);
        play(SETTLING_SECONDS, FRAMES_A_SECOND, () -> {});
        int[] framesOnFoot = {0};
        bot.visitor.controls.press(Button.JUMP, Lag.nowMs());
        bot.visitor.controls.release(Button.JUMP, Lag.nowMs());
        play(0.5, FRAMES_A_SECOND, () -> framesOnFoot[0] += bot.guest.player().hero.stance == Stance.GROUND ? 1 : 0);
        bot.visitor.habit = Habit.SWING;
        List<Double> corrections = new ArrayList<>();
        bot.guest.onCorrection(corrections::add);
        play(2 * SECONDS, FRAMES_A_SECOND, () -> {});
        row(
                "At " + ROUND_TRIP_MS + " ms round trip, with " + JITTER_MS + " ms of jitter each way",
                "a jump shows in frame %d after its press; %.1f%% of %,d corrections in a swing are under 5 cm",
                framesOnFoot[0] + 1,
                100.0 * corrections.stream().filter(metres -> metres < 0.05).count() / corrections.size(),
                corrections.size());
        dismiss();
    }

    private void load() throws IOException, InterruptedException {
        // An empty room lingers, in case its players come back.
        while (venue.metrics().sum("shadeverse_rooms") > 0) {
            Thread.sleep(1000);
        }
        for (int room = 0; room < ROOMS; room++) {
            String invite = venue.addRoom();
            Bot bot = new Bot(venue, invite, room % 2 == 0 ? Habit.SWING : Habit.FIGHT, room, 0, 0);
            bots.add(bot);
            for (int i = 1; i < Party.MOST_PLAYERS; i++) {
                bot.followers.add(venue.join(invite, snapshot -> {}));
            }
        }
        play(WARM_UP_SECONDS, SLOW_FRAMES_A_SECOND, () -> {});
        Venue.Metrics before = venue.metrics();
        play(SECONDS, SLOW_FRAMES_A_SECOND, () -> {});
        Venue.Metrics after = venue.metrics();
        double ticks = after.sum("shadeverse_ticks") - before.sum("shadeverse_ticks");
        double late = after.sum("shadeverse_late_ticks") - before.sum("shadeverse_late_ticks");
        double busy = after.sum("shadeverse_tick_seconds") - before.sum("shadeverse_tick_seconds");
        row(
                "A full host",
                "%.0f players in %.0f rooms; %.2f%% of %,.0f ticks on time, taking %.0f µs each; %.0f MB of a %d MB heap",
                after.sum("shadeverse_players"),
                after.sum("shadeverse_rooms"),
                100 * (1 - late / ticks),
                ticks,
                1e6 * busy / ticks,
                after.sum("jvm_memory_used_bytes{area=\"heap\"") / 1e6,
                Venue.HEAP_MB);
        dismiss();
    }

    /** The bots' frames are spread evenly, as strangers' would be. The watcher runs after each frame of the first. */
    private void play(double seconds, int framesASecond, Runnable watcher) {
        double start = Lag.nowMs();
        for (int turn = 0; Lag.nowMs() < start + 1000 * seconds; turn++) {
            double due = start + 1000.0 * (turn + 1) / (framesASecond * bots.size());
            while (Lag.nowMs() < due) {
                LockSupport.parkNanos((long) (1e6 * Math.min(2, due - Lag.nowMs())));
                bots.forEach(Bot::flush);
            }
            bots.get(turn % bots.size()).frame();
            if (turn % bots.size() == 0) {
                watcher.run();
            }
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void row(String what, String format, Object... figures) {
        out.println("| " + what + " | " + String.format(Locale.ROOT, format, figures) + " |");
    }

    private void dismiss() {
        bots.forEach(Bot::close);
        bots.clear();
    }
}
