package shadeverse.tools.browser;

import java.util.List;
import shadeverse.host.Refusal;
import shadeverse.sim.world.Place;

/** The query that pins all that a picture or a measurement depends on. */
public final class View {
    public static final String GOLDEN_HOUR = "17:30";

    private View() {}

    /** The middle tier at the target devices' density, with nothing adapting to the machine. */
    public static String query(Place place, String time) {
        return "at=" + place.name() + "&time=" + time + "&q=auto&view=3d&scale=0.8";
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
