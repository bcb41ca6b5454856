package shadeverse.sim.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it came from. Each accessor checks the type and range, or throws {@link JsonException}. */
public final class Json {
    public static final int MAX_CHARS = 1_000_000;
    public static final int MAX_DEPTH = 16;

    enum Type {
        OBJECT("an object"),
        LIST("a list"),
        NUMBER("a number"),
        TEXT("text"),
        BOOLEAN("true or false"),
        NULL("null");

        private final String description;

        Type(String description) {
            this.description = description;
        }
    }

    private final String file;
    private final int line;
    private final @Nullable Json parent;

    /** The key in the parent object, or the position in the parent list in brackets. */
    private final String name;

    private boolean read;

    Type type = Type.NULL;
    double number;
    String text = "";
    Map<String, Json> members = Map.of();

    Json(String file, int line, @Nullable Json parent, String name) {
        this.file = file;
        this.line = line;
        this.parent = parent;
        this.name = name;
    }

    /**
     * Parses a file and builds a value from it. A field that {@code reader} never asks for is an error, which catches
     * misspellings. Comments, trailing commas and a byte-order mark are allowed.
     */
    public static <T> T read(String file, String text, Function<Json, T> reader) {
        Json root = new JsonParser(file, text).document();
        T value = reader.apply(root);
        root.rejectUnreadFields();
        return value;
    }

    public boolean has(String key) {
        return as(Type.OBJECT).members.containsKey(key);
    }

    public Json field(String key) {
        Json member = as(Type.OBJECT).members.get(key);
        if (member == null) {
            throw error("has no \"" + key + "\"");
        }
        member.read = true;
        return member;
    }

    /** Rejects any other key at once, so that a misspelt field is named as such and not as a missing one. */
    public Json only(String... keys) {
        List<String> known = List.of(keys);
        for (Json member : as(Type.OBJECT).members.values()) {
            if (!known.contains(member.name)) {
                throw member.error("is not a known field; the fields are " + String.join(", ", known));
            }
        }
        return this;
    }

    public List<String> keys() {
        return new ArrayList<>(as(Type.OBJECT).members.keySet());
    }

    public boolean isText() {
        return type == Type.TEXT;
    }

    public boolean truth() {
        return as(Type.BOOLEAN).number != 0;
    }

    /** Any text at all, which must be escaped wherever it is shown. */
    public String text() {
        return as(Type.TEXT).text;
    }

    public double number() {
        return as(Type.NUMBER).number;
    }

    /** A constant's name as content writes it. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public List<Json> list() {
        return new ArrayList<>(as(Type.LIST).members.values());
    }

    /** The bounds are whole numbers because fractions print differently in the browser. */
    public double number(int min, int max) {
        if (as(Type.NUMBER).number < min || number > max) {
            throw error("must be from " + min + " to " + max);
        }
        return number;
    }

    public int whole(int min, int max) {
        if (number(min, max) != (int) number) {
            throw error("must be a whole number");
        }
        return (int) number;
    }

    /** Text that can be printed anywhere with no escaping. */
    public String name() {
        boolean plain = !as(Type.TEXT).text.isEmpty();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            plain &= c >= ' ' && c != '"' && c != '\\';
        }
        if (!plain) {
            throw error("must be a name: not empty, and with no quote, backslash or line break");
        }
        return text;
    }

    /** The constant whose name is this text in capitals. */
    public <T extends Enum<T>> T oneOf(T[] constants) {
        return oneOf(List.of(constants), Json::label);
    }

    /** A number above 0 and at most {@code max}. */
    public float positive(int max) {
        if ((float) as(Type.NUMBER).number <= 0 || number > max) {
            throw error("must be above 0 and at most " + max);
        }
        return (float) number;
    }

    /** The option whose label is this text. */
    public <T> T oneOf(List<T> options, Function<T, String> label) {
        List<String> labels = new ArrayList<>();
        for (T option : options) {
            labels.add(label.apply(option));
        }
        int index = labels.indexOf(as(Type.TEXT).text);
        if (index < 0) {
            throw error("is " + JsonException.quote(text) + " but must be one of " + String.join(", ", labels));
        }
        return options.get(index);
    }

    /** A complaint about this value; {@code problem} continues a sentence that begins with the field's name. */
    public JsonException error(String problem) {
        return new JsonException(
                file, line, (parent == null ? "the file" : JsonException.quote(path())) + " " + problem);
    }

    void open(Type container) {
        type = container;
        members = new LinkedHashMap<>();
    }

    private String path() {
        if (parent == null || parent.parent == null) {
            return name;
        }
        return parent.path() + (parent.type == Type.LIST ? "" : ".") + name;
    }

    private Json as(Type wanted) {
        if (type != wanted) {
            throw error("must be " + wanted.description + ", not " + type.description);
        }
        return this;
    }

    private void rejectUnreadFields() {
        for (Json member : members.values()) {
            if (type == Type.OBJECT && !member.read) {
                throw member.error("is not a known field");
            }
            member.rejectUnreadFields();
        }
    }
}
