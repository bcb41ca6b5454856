package shadeverse.sim.dialogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import shadeverse.sim.json.Json;

/** All that can be said, from {@code content/dialogue.json}. */
public record Dialogue(List<Speaker> speakers, List<Scene> scenes) {
    public static final String FILE = "content/dialogue.json";

    /** The length of each clip, which the voices tool writes. With it, captions keep time where there is no audio. */
    public static final String SECONDS_FILE = "content/clip-seconds.json";

    /** Parses both files, given a way from a resource's path to its text. */
    public static Dialogue load(UnaryOperator<String> resources) {
        Map<String, Float> seconds = Json.read(SECONDS_FILE, resources.apply(SECONDS_FILE), DialogueReader::seconds);
        return Json.read(FILE, resources.apply(FILE), new DialogueReader(seconds)::read);
    }

    /** Parses dialogue that has no clips yet. */
    public static Dialogue parse(String file, String text) {
        return Json.read(file, text, new DialogueReader(Map.of())::read);
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (Scene scene : scenes) {
            lines.addAll(scene.lines());
        }
        return lines;
    }

    public Line line(String id) {
        for (Line line : lines()) {
            if (line.id().equals(id)) {
                return line;
            }
        }
        throw new IllegalArgumentException(FILE + " has no line " + id);
    }
}
