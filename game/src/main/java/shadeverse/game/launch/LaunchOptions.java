package shadeverse.game.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import shadeverse.game.film.cuts.Cut;
import shadeverse.sim.Ticks;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.weather.Forecast;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.weather.Weather;
import shadeverse.sim.world.Place;
import shadeverse.view.Quality;
import shadeverse.view.sky.DayClock;
import shadeverse.view.tier.Governor;

/** What the URL pins. A value that cannot be honoured is ignored, and explained in {@link #complaints}. */
public final class LaunchOptions {
    private static final float MIN_SCALE = 0.1f;
    private static final float MAX_SCALE = 2;
    private static final int LONGEST_QUOTE = 32;

    private final Function<String, @Nullable String> parameters;
    private final List<String> complaints = new ArrayList<>();
    private final @Nullable Place place;
    private final @Nullable Float hour;
    private final @Nullable Outlook outlook;
    private final @Nullable Quality quality;
    private final @Nullable Float density;
    private final @Nullable Cut reel;

    /** {@code parameters} gives a parameter's decoded value, or null if the URL has none. */
    public LaunchOptions(Function<String, @Nullable String> parameters, List<Place> places) {
        this.parameters = parameters;
        place = choose("at", places, Place::name, List.of());
        hour = read("time", LaunchOptions::parseHour, "write it as HH:MM, from 00:00 to 23:59");
        Outlook named = choose("weather", List.of(Outlook.values()), choice -> choice.label, List.of());
        outlook = named == null && hour != null ? Outlook.CLEAR : named;
        quality = choose("q", List.of(Quality.values()), LaunchOptions::label, List.of());
        choose("view", List.of("3d"), name -> name, List.of("2d"));
        density = read("scale", LaunchOptions::parseScale, "use a number from 0.1 to 2");
        reel = choose("reel", List.of(Cut.values()), cut -> cut.label, List.of());
    }

    /** A tier's name in the URL and in the status. */
    public static String label(Quality tier) {
        return switch (tier) {
            case LOW -> "low";
            case AUTO -> "auto";
            case HIGH -> "high";
        };
    }

    /** Null unless the URL names a place. */
    public @Nullable Place place() {
        return place;
    }

    /** The trailer that an export has asked for, in place of the game. */
    public @Nullable Cut reel() {
        return reel;
    }

    public float hourAt(double playSeconds) {
        return hour == null ? DayClock.hourAt(playSeconds) : hour;
    }

    /** The weather keeps the same clock as the hour, so a pinned hour is clear unless the URL says otherwise. */
    public Weather weatherAt(double playSeconds, Weather into) {
        return outlook == null
                ? Forecast.at(Realm.SEED, (int) (playSeconds * Ticks.PER_SECOND), into)
                : outlook.into(into);
    }

    /** The URL's tier comes first, then the player's. Without either it adapts, from the tier that the GPU seems fit for. */
    public Governor governor(Quality guess, @Nullable Quality chosen) {
        Quality tier = quality == null ? chosen : quality;
        return tier == null ? Governor.from(guess, density) : Governor.pinned(tier, density);
    }

    public List<String> complaints() {
        return List.copyOf(complaints);
    }

    private <T> @Nullable T choose(String name, List<T> choices, Function<T, String> label, List<String> toCome) {
        String value = parameters.apply(name);
        if (value == null) {
            return null;
        }
        List<String> labels = new ArrayList<>();
        for (T choice : choices) {
            if (label.apply(choice).equals(value)) {
                return choice;
            }
            labels.add(label.apply(choice));
        }
        complain(name, value, toCome.contains(value) ? "the game does not have it yet" : "use " + listed(labels));
        return null;
    }

    private @Nullable Float read(String name, Function<String, @Nullable Float> parser, String advice) {
        String value = parameters.apply(name);
        if (value == null) {
            return null;
        }
        Float parsed = value.length() > LONGEST_QUOTE ? null : parser.apply(value);
        if (parsed == null) {
            complain(name, value, advice);
        }
        return parsed;
    }

    private void complain(String name, String value, String reason) {
        String quote = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "…" : value;
        complaints.add("Ignored “" + name + "=" + quote + "”: " + reason + ".");
    }

    private static String listed(List<String> choices) {
        int last = choices.size() - 1;
        return last == 0 ? choices.get(0) : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }

    private static @Nullable Float parseHour(String text) {
        int colon = text.indexOf(':');
        if (colon < 1 || colon > 2 || text.length() != colon + 3) {
            return null;
        }
        double hours = digits(text.substring(0, colon));
        double minutes = digits(text.substring(colon + 1));
        return hours < 24 && minutes < 60 ? Float.valueOf((float) (hours + minutes / 60)) : null;
    }

    private static @Nullable Float parseScale(String text) {
        int point = text.indexOf('.');
        String fraction = point < 0 ? "" : text.substring(point + 1);
        String whole = point < 0 ? text : text.substring(0, point);
        float scale = (float) (digits(whole + fraction) / Math.pow(10, fraction.length()));
        return scale >= MIN_SCALE && scale <= MAX_SCALE ? Float.valueOf(scale) : null;
    }

    /** NaN, which fails every range check, unless the text is all digits. */
    private static double digits(String text) {
        double number = 0;
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            number = digit >= '0' && digit <= '9' ? number * 10 + (digit - '0') : Double.NaN;
        }
        return number;
    }
}
