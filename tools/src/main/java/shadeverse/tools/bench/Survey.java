package shadeverse.tools.bench;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import shadeverse.tools.browser.Frame;
import shadeverse.tools.browser.View;

/** One short look at each of many views, to find the one that is worth measuring well. */
record Survey(Map<View, Sample> samples) {
    View worst() {
        return samples.keySet().stream()
                .max(Comparator.comparingDouble(view -> median(view, Frame::totalMs)))
                .orElseThrow();
    }

    /** A row for each place, and a column for each time and weather. */
    String table() {
        List<String> columns =
                samples.keySet().stream().map(View::conditions).distinct().toList();
        StringBuilder text = new StringBuilder("Every view, as totalMs / draws / thousands of triangles:\n\n");
        text.append(Report.header(columns));
        samples.keySet().stream().map(View::place).distinct().forEach(place -> {
            Stream<View> row =
                    samples.keySet().stream().filter(view -> view.place().equals(place));
            text.append(Report.row(place.name(), row.map(this::cell)));
        });
        View worst = worst();
        return text
                + String.format(
                        Locale.ROOT, "%nThe worst is %s, at %.0f ms.%n", worst.name(), median(worst, Frame::totalMs));
    }

    private String cell(View view) {
        return String.format(
                Locale.ROOT,
                "%.0f / %.0f / %.0f",
                median(view, Frame::totalMs),
                median(view, Frame::draws),
                median(view, Frame::triangles) / 1000);
    }

    private double median(View view, ToDoubleFunction<Frame> cost) {
        return requireNonNull(samples.get(view)).of(cost).median();
    }
}
