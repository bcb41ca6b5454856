package shadeverse.sim.content;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.json.Json;

/** All the data that a room plays by. */
public record Content(Tuning tuning, CombatTuning combat, Roster roster, Dialogue dialogue) {
    /** Parses the content files, given a way from a resource's path to its text. */
    public static Content load(UnaryOperator<String> resources) {
        return new Content(
                read("content/tuning.json", resources, Tuning::read),
                read("content/combat.json", resources, CombatTuning::read),
                read("content/robots.json", resources, Roster::read),
                Dialogue.load(resources));
    }

    private static <T> T read(String path, UnaryOperator<String> resources, Function<Json, T> reader) {
        return Json.read(path, resources.apply(path), reader);
    }
}
