package shadeverse.tools.bench;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import shadeverse.tools.bench.Sample.Spread;
import shadeverse.tools.browser.Frame;

/** The bench's figures as Markdown tables, beside the budgets. */
final class Report {
    /** A cost of a frame, and its budget: a multiple of the peer's figure if {@code relative}, or else a plain limit. */
    private record Cost(String name, String pattern, ToDoubleFunction<Frame> of, double budget, boolean relative) {
        double median(Round round) {
            return round.sample().of(of).median();
        }
    }

    private static final List<Cost> COSTS = List.of(
            new Cost("totalMs", "0.0", Frame::totalMs, 0.5, true),
            new Cost("scriptMs", "0.0", Frame::scriptMs, 1, true),
            new Cost("Draws", "#,##0", Frame::draws, 40, false),
            new Cost("Triangles", "#,##0", Frame::triangles, 100_000, false),
            new Cost("Allocation a frame, KB", "0.0", frame -> frame.allocatedBytes() / 1e3, 16, false));

    private static final double DOWNLOAD_BUDGET_KB = 1000;
    private static final double HEAP_BUDGET_MB = 60;

    private final StringBuilder text = new StringBuilder();
    private final Collection<List<Round>> places;
    private final List<Round> peer;

    private Report(Collection<List<Round>> places, List<Round> peer) {
        this.places = places;
        this.peer = peer;
    }

    /** Each figure is the median of the rounds' own medians. */
    static String standing(Map<String, List<Round>> places, String peerName, List<Round> peer) {
        Report report = new Report(places.values(), peer);
        report.text.append(header(Stream.concat(places.keySet().stream(), Stream.of(peerName, "Budget", "Met"))
                .toList()));
        for (Cost cost : COSTS) {
            if (cost.relative()) {
                report.relative(cost);
            } else {
                report.absolute(
                        cost.name(),
                        cost.pattern(),
                        rounds -> over(rounds, cost::median).median(),
                        cost.budget());
            }
        }
        report.absolute(
                "Shader links in play",
                "0",
                rounds -> over(rounds, Round::links).most(),
                0);
        report.absolute(
                "Download before play, KB",
                "#,##0",
                rounds -> over(rounds, Round::downloadedBytes).most() / 1e3,
                DOWNLOAD_BUDGET_KB);
        report.absolute(
                "Heap, MB", "0.0", rounds -> over(rounds, Round::heapBytes).most() / 1e6, HEAP_BUDGET_MB);
        return report.text.toString();
    }

    static String swinging(Sample sample, double seconds, double metres) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "Swinging down the avenue: %.0f m in %.1f s, %d frames, %d shader links.%n%n",
                metres,
                seconds,
                sample.frames().size(),
                sample.frames().stream().mapToInt(Frame::links).sum()));
        text.append(header(List.of("Mean", "95th percentile", "Worst")));
        for (Cost cost : COSTS) {
            Spread spread = sample.of(cost.of());
            text.append(row(
                    cost.name(),
                    Stream.of(spread.mean(), spread.percentile(95), spread.most())
                            .map(value -> number(cost.pattern(), value))));
        }
        return text.toString();
    }

    private void absolute(String name, String pattern, ToDoubleFunction<List<Round>> figure, double budget) {
        boolean met = places.stream().allMatch(rounds -> figure.applyAsDouble(rounds) <= budget);
        standingRow(
                name, rounds -> number(pattern, figure.applyAsDouble(rounds)), number("#,##0", budget), verdict(met));
    }

    private void relative(Cost cost) {
        standingRow(
                cost.name(),
                rounds -> number(cost.pattern(), over(rounds, cost::median).median()),
                "",
                "");
        // Within each round, since only pages measured close together shared the machine's mood.
        List<Spread> ratios = places.stream()
                .map(rounds -> Spread.of(IntStream.range(0, peer.size())
                        .mapToDouble(i -> cost.median(rounds.get(i)) / cost.median(peer.get(i)))))
                .toList();
        boolean met = ratios.stream().allMatch(ratio -> ratio.median() <= cost.budget());
        Stream<String> cells = ratios.stream()
                .map(ratio ->
                        String.format(Locale.ROOT, "%.2f (%.2f–%.2f)", ratio.median(), ratio.least(), ratio.most()));
        text.append(row(
                cost.name() + " ÷ peer's (range)",
                Stream.concat(cells, Stream.of("1", number("0.#", cost.budget()), verdict(met)))));
    }

    private void standingRow(String name, Function<List<Round>, String> cell, String budget, String verdict) {
        text.append(row(name, Stream.concat(places.stream().map(cell), Stream.of(cell.apply(peer), budget, verdict))));
    }

    private static Spread over(List<Round> rounds, ToDoubleFunction<Round> figure) {
        return Spread.of(rounds.stream().mapToDouble(figure));
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "NO";
    }

    private static String number(String pattern, double value) {
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    static String header(List<String> columns) {
        return row("", columns.stream()) + row("---", columns.stream().map(column -> "---:"));
    }

    static String row(String name, Stream<String> cells) {
        return String.format("| %-26s |", name)
                + cells.map(cell -> String.format(" %16s |", cell)).collect(Collectors.joining()) + "\n";
    }
}
