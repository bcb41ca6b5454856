package shadeverse.tools.browser;

import java.util.List;
import shadeverse.host.Refusal;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;

/** All that a picture or a measurement depends on. */
public record View(Place place, String time, Outlook weather) {
    public static final String GOLDEN_HOUR = "17:30";
    public static final String NIGHT = "23:00";

    /** Every combination, place by place. */
    public static List<View> all(List<Place> places, List<String> times, List<Outlook> weathers) {
        return places.stream()
                .flatMap(place -> times.stream()
                        .flatMap(time -> weathers.stream().map(weather -> new View(place, time, weather))))
                .distinct()
                .toList();
    }

    public String conditions() {
        return time + " " + weather.label;
    }

    public String name() {
        return place.name() + " " + conditions();
    }

    /** The middle tier at the target devices' density, with nothing adapting to the machine. */
    public String query() {
        return "at=" + place.name() + "&time=" + time + "&weather=" + weather.label + "&q=auto&view=3d&scale=0.8";
    }

    /** Refuses a time that the page would ignore. */
    public static void checkTime(String time) {
        if (!time.matches("([01]?\\d|2[0-3]):[0-5]\\d")) {
            throw new Refusal("\"" + time + "\" is not a time of day such as " + GOLDEN_HOUR + ".");
        }
    }

    /** The places with these names. */
    public static List<Place> choose(List<Place> places, List<String> names) {
        List<String> known = places.stream().map(Place::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new Refusal(
                        "There is no place \"" + name + "\"; the places are " + String.join(", ", known) + ".");
            }
        }
        return names.stream().map(name -> places.get(known.indexOf(name))).toList();
    }
}
