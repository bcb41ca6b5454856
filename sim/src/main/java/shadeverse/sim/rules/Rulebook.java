package shadeverse.sim.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import shadeverse.sim.Ticks;
import shadeverse.sim.json.Json;

/** The things and rules of the content, compiled. It never changes once loaded, so rooms may share it. */
public final class Rulebook {
    public static final String FILE = "content/rules.json";

    private static final int MOST_THINGS = 5000;
    private static final int FURTHEST = 10_000;
    private static final int LONGEST_PERIOD = 3600;

    /** {@code of} is the kind of entity that its event must be about, or empty. */
    record Rule(int id, String where, String of, int periodTicks, Code code) {}

    final Vocabulary words = new Vocabulary();
    final Names texts = new Names();
    final Names variables = new Names();
    final List<Thing.Plan> things = new ArrayList<>();
    final TreeMap<String, List<Rule>> byEvent = new TreeMap<>();
    final List<Rule> periodic = new ArrayList<>();
    private final TreeSet<String> thingNames = new TreeSet<>();
    private int ruleCount;

    private Rulebook() {}

    /** Reads the files that {@link #FILE} lists, given a way from a resource's path to its text. */
    public static Rulebook load(UnaryOperator<String> resources) {
        Rulebook book = new Rulebook();
        List<Json> files = Json.read(
                FILE, resources.apply(FILE), json -> json.field("files").list());
        for (Json name : files) {
            String file = "content/" + name.name();
            Json.read(file, resources.apply(file), json -> book.add(file, json.only("things", "rules")));
        }
        return book;
    }

    /** The value of a text that comes from the game. One that no rule mentions equals none that they do. */
    double text(String text) {
        int index = texts.find(text);
        return index < 0 ? 0 : Values.ofText(index);
    }

    private Rulebook add(String file, Json json) {
        for (Json thing : optional(json, "things")) {
            things.add(plan(thing, thing.field("name").name()));
        }
        List<Json> rules = optional(json, "rules");
        for (int i = 0; i < rules.size(); i++) {
            Json rule = rules.get(i).only("on", "of", "every", "if", "do", "else");
            String where = file + ", rules[" + i + "]";
            Code code = Blocks.guarded(this, rule);
            if (rule.has("every")) {
                periodic.add(new Rule(
                        ruleCount++,
                        where,
                        "",
                        Math.max(1, Ticks.of(rule.field("every").positive(LONGEST_PERIOD))),
                        code));
            } else {
                String of = rule.has("of") ? rule.field("of").name() : "";
                byEvent.computeIfAbsent(rule.field("on").name(), event -> new ArrayList<>())
                        .add(new Rule(ruleCount++, where, of, 0, code));
            }
        }
        return this;
    }

    private Thing.Plan plan(Json json, String name) {
        json.only("name", "kind", "title", "at", "radius", "heading", "tall", "hidden", "state", "parts");
        if (!thingNames.add(name)) {
            throw json.error("is a second thing called " + name);
        }
        if (thingNames.size() > MOST_THINGS) {
            throw json.error("is past the limit of " + MOST_THINGS + " things");
        }
        List<Json> at = json.field("at").list();
        if (at.size() != 3) {
            throw json.field("at").error("must be x, y and z");
        }
        List<Thing.Plan> parts = new ArrayList<>();
        for (Json part : optional(json, "parts")) {
            parts.add(plan(part, part.has("name") ? part.field("name").name() : name + "-" + parts.size()));
        }
        String kind = json.field("kind").name();
        String title = json.has("title") ? json.field("title").name() : name;
        List.of(name, kind, title).forEach(texts::indexOf);
        return new Thing.Plan(
                name,
                kind,
                title,
                coordinate(at.get(0)),
                coordinate(at.get(1)),
                coordinate(at.get(2)),
                json.has("radius") ? json.field("radius").positive(FURTHEST) : 0,
                json.has("heading") ? (float) json.field("heading").number(-360, 360) : 0,
                json.has("tall") && json.field("tall").truth(),
                json.has("hidden") && json.field("hidden").truth(),
                json.has("state") ? state(json.field("state")) : List.of(),
                List.copyOf(parts));
    }

    private List<Double> state(Json json) {
        List<Double> pairs = new ArrayList<>();
        for (String key : json.keys()) {
            Json value = json.field(key);
            if (words.fields.containsKey(key)) {
                throw value.error("is a field that every thing has");
            }
            pairs.add((double) variables.indexOf(key));
            pairs.add(
                    value.isText()
                            ? Values.ofText(texts.indexOf(value.name()))
                            : value.number(-Integer.MAX_VALUE, Integer.MAX_VALUE));
        }
        return List.copyOf(pairs);
    }

    private static float coordinate(Json json) {
        return (float) json.number(-FURTHEST, FURTHEST);
    }

    private static List<Json> optional(Json json, String key) {
        return json.has(key) ? json.field(key).list() : List.of();
    }
}
