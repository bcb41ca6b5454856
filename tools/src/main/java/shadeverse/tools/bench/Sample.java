package shadeverse.tools.bench;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import shadeverse.tools.browser.Frame;

/** Frames, and the spread of each of their costs. */
record Sample(List<Frame> frames) {
    /** Values in rising order. */
    record Spread(List<Double> sorted) {
        static Spread of(DoubleStream values) {
            return new Spread(values.sorted().boxed().toList());
        }

        double mean() {
            return sorted.stream().mapToDouble(value -> value).average().orElse(Double.NaN);
        }

        /** By nearest rank, so always a value that was measured. */
        double percentile(int percent) {
            return sorted.isEmpty() ? Double.NaN : sorted.get(Math.max(0, (sorted.size() * percent + 99) / 100 - 1));
        }

        /** Of two middle values the worse, so that an even number of rounds does not flatter. */
        double median() {
            return sorted.isEmpty() ? Double.NaN : sorted.get(sorted.size() / 2);
        }

        double least() {
            return percentile(0);
        }

        double most() {
            return percentile(100);
        }
    }

    /** A frame in which the collector ran shows a negative allocation, which says nothing and is left out. */
    Spread of(ToDoubleFunction<Frame> cost) {
        return Spread.of(frames.stream().mapToDouble(cost).filter(value -> value >= 0));
    }
}
