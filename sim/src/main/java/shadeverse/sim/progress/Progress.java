package shadeverse.sim.progress;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Named numbers, which the rules read and write as {@code saved}, and named runs of bytes, such as a race's replay. It
 * knows none of the names, so what a mod has stored outlasts the mod.
 */
public final class Progress {
    private final TreeMap<String, Double> numbers = new TreeMap<>();
    private final TreeMap<String, byte[]> records = new TreeMap<>();
    private int changes;

    /** 0 for one that was never set. */
    public double number(String name) {
        return numbers.getOrDefault(name, 0.0);
    }

    public void set(String name, double value) {
        if (value == number(name)) {
            return;
        }
        changes++;
        if (value == 0) {
            numbers.remove(name);
        } else {
            numbers.put(name, value);
        }
    }

    /** Do not change the bytes without {@link #keep}ing them again. */
    public byte @Nullable [] record(String name) {
        return records.get(name);
    }

    public void keep(String name, byte[] bytes) {
        changes++;
        records.put(name, bytes);
    }

    /** In order of name, as are the records. */
    public Map<String, Double> numbers() {
        return Collections.unmodifiableMap(numbers);
    }

    public Map<String, byte[]> records() {
        return Collections.unmodifiableMap(records);
    }

    /** Goes up with each change, so that whoever saves it can tell when to. */
    public int changes() {
        return changes;
    }
}
