package shadeverse.net.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import shadeverse.net.save.Literals;
import shadeverse.net.save.SaveFile;
import shadeverse.sim.json.Json;
import shadeverse.sim.json.JsonException;

/**
 * The text of a message: one line of JSON, and then perhaps a save. The save is not inside the JSON, where its escapes
 * would take it past the reader's limit.
 */
final class Frame {
    /** Lengths travel as whole centimetres, since fractions print differently in the browser. */
    private static final int CENTIMETRES = 100;

    private static final int FARTHEST_METRES = 10_000;

    private final StringBuilder json = new StringBuilder("{");

    Frame(String type) {
        text("type", type);
    }

    Frame text(String key, String value) {
        key(key).append(Literals.text(value));
        return this;
    }

    Frame label(String key, Enum<?> value) {
        return text(key, Json.label(value));
    }

    Frame whole(String key, long value) {
        key(key).append(value);
        return this;
    }

    Frame truth(String key, boolean value) {
        key(key).append(value);
        return this;
    }

    Frame metres(String key, float value) {
        return whole(key, (int) (Math.max(-FARTHEST_METRES, Math.min(FARTHEST_METRES, value)) * CENTIMETRES));
    }

    <T> Frame list(String key, List<T> items, BiConsumer<T, Frame> fields) {
        key(key).append('[');
        for (int i = 0; i < items.size(); i++) {
            json.append(i == 0 ? "{" : ",{");
            fields.accept(items.get(i), this);
            json.append('}');
        }
        json.append(']');
        return this;
    }

    String end() {
        return json + "}";
    }

    String end(String save) {
        return json + "}\n" + save;
    }

    private StringBuilder key(String key) {
        return json.append(json.charAt(json.length() - 1) == '{' ? "\"" : ",\"")
                .append(key)
                .append("\":");
    }

    /** Gives the reader the line and the save, which is empty if there is none. */
    static <T> T read(String text, int longestLine, BiFunction<Json, String, T> reader) {
        int lineBreak = text.indexOf('\n');
        int end = lineBreak < 0 ? text.length() : lineBreak;
        if (end > longestLine || text.length() - end > SaveFile.MOST_CHARS + 1) {
            throw new BadText(Farewell.MALFORMED, "A message is too long.");
        }
        String save = lineBreak < 0 ? "" : text.substring(end + 1);
        try {
            return Json.read("A message", text.substring(0, end), json -> reader.apply(json, save));
        } catch (JsonException malformed) {
            throw new BadText(Farewell.MALFORMED, String.valueOf(malformed.getMessage()));
        }
    }

    static String code(Json json, String key) {
        Json field = json.field(key);
        if (!Lobby.isCode(field.text())) {
            throw field.error("must be at most " + Lobby.LONGEST_CODE + " letters, digits, dots and dashes");
        }
        return field.text();
    }

    static String line(Json json, String key, int longest) {
        String line = Lobby.tidy(json.field(key).text(), longest);
        if (line.isEmpty()) {
            throw json.field(key).error("must not be blank");
        }
        return line;
    }

    static int count(Json json, String key) {
        return json.field(key).whole(0, Integer.MAX_VALUE);
    }

    static float metresIn(Json json, String key) {
        return (float) json.field(key).whole(-FARTHEST_METRES * CENTIMETRES, FARTHEST_METRES * CENTIMETRES)
                / CENTIMETRES;
    }

    static <T> List<T> items(Json json, String key, Function<Json, T> reader) {
        List<T> items = new ArrayList<>();
        for (Json item : json.field(key).list()) {
            items.add(reader.apply(item));
        }
        return items;
    }
}
