package shadeverse.game.settings;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import shadeverse.view.Quality;

/** The value of every {@link Option}, kept between visits. */
public final class Preferences {
    private static final List<Quality> TIERS = List.of(Quality.LOW, Quality.AUTO, Quality.HIGH);

    private final Map<Option, Integer> values = new EnumMap<>(Option.class);
    private final List<Consumer<Option>> listeners = new ArrayList<>();
    private final BiPredicate<String, String> write;

    /** {@code read} gives the text stored under a name, and {@code write} says whether it could store one. */
    public Preferences(UnaryOperator<String> read, BiPredicate<String, String> write) {
        this.write = write;
        for (Option option : Option.values()) {
            values.put(option, option.parse(read.apply(option.id)));
        }
    }

    int get(Option option) {
        return values.getOrDefault(option, option.standard);
    }

    /** A value as a multiple of the standard one. */
    float share(Option option) {
        return (float) get(option) / option.standard;
    }

    /** Whether a switch is on. One that the player has left to the system is as {@code system} says. */
    boolean on(Option option, boolean system) {
        String word = option.text(get(option));
        return word.equals("System") ? system : word.equals("On");
    }

    boolean on(Option option) {
        return on(option, false);
    }

    /** Null for automatic. */
    public @Nullable Quality tier() {
        return get(Option.QUALITY) == 0 ? null : TIERS.get(get(Option.QUALITY) - 1);
    }

    /** Says whether the value will outlast the visit. */
    boolean set(Option option, int value) {
        if (value != get(option)) {
            values.put(option, value);
            listeners.forEach(listener -> listener.accept(option));
        }
        return write.test(option.id, option.text(value));
    }

    void onChange(Consumer<Option> listener) {
        listeners.add(listener);
    }
}
