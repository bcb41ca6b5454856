package shadeverse.sim.content;

import java.util.function.UnaryOperator;
import shadeverse.sim.json.Json;

/** All the data that a room plays by. */
public record Content(Tuning tuning) {
    private static final String TUNING = "content/tuning.json";

    /** Parses the content files, given a way from a resource's path to its text. */
    public static Content load(UnaryOperator<String> resources) {
        return new Content(Json.read(TUNING, resources.apply(TUNING), Tuning::read));
    }
}
