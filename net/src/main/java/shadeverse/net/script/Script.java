package shadeverse.net.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.Button;
import shadeverse.sim.json.Json;
import shadeverse.sim.world.Place;

/**
 * What {@code simulate} plays: a place, a length and what the player does.
 *
 * @param inputs in order of time
 */
public record Script(Place at, int ticks, List<Input> inputs) {
    public static final int MAX_CHARS = Json.MAX_CHARS;
    public static final int MAX_SECONDS = 3600;
    private static final int MAX_TURN = 3600;

    /** The stick, relative to the camera. */
    public record Move(float right, float forward) {}

    /** What the player does at one moment. {@code turn} is in degrees to the right. */
    public record Input(
            double seconds,
            @Nullable Move move,
            float turn,
            @Nullable Button press,
            @Nullable Button release) {}

    /**
     * Reads a script; {@code file} is the name that errors give it.
     *
     * @throws shadeverse.sim.json.JsonException naming the line and the field that is wrong
     */
    public static Script parse(String file, String text, List<Place> places) {
        return Json.read(file, text, json -> read(json.only("at", "seconds", "inputs"), places));
    }

    private static Script read(Json json, List<Place> places) {
        Place at = json.has("at") ? json.field("at").oneOf(places, Place::name) : places.get(0);
        int ticks = Math.max(1, Ticks.of(json.field("seconds").positive(MAX_SECONDS)));
        List<Input> inputs = new ArrayList<>();
        if (json.has("inputs")) {
            for (Json input : json.field("inputs").list()) {
                inputs.add(input(input.only("t", "move", "turn", "press", "release")));
            }
        }
        inputs.sort((a, b) -> Double.compare(a.seconds, b.seconds));
        return new Script(at, ticks, List.copyOf(inputs));
    }

    private static Input input(Json json) {
        double seconds = json.field("t").number(0, MAX_SECONDS);
        if (!json.has("move") && !json.has("turn") && !json.has("press") && !json.has("release")) {
            throw json.error("needs a move, a turn, a press or a release");
        }
        return new Input(
                seconds,
                json.has("move") ? move(json.field("move")) : null,
                json.has("turn") ? (float) json.field("turn").number(-MAX_TURN, MAX_TURN) : 0,
                button(json, "press"),
                button(json, "release"));
    }

    private static Move move(Json json) {
        List<Json> parts = json.list();
        if (parts.size() != 2) {
            throw json.error("must be two numbers, right and forward");
        }
        return new Move((float) parts.get(0).number(-1, 1), (float) parts.get(1).number(-1, 1));
    }

    private static @Nullable Button button(Json json, String key) {
        return json.has(key) ? json.field(key).oneOf(List.of(Button.values()), Button::label) : null;
    }
}
