package shadeverse.sim.dialogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.json.Json;

/** Reads one dialogue file, and checks that its ids are distinct and that what it refers to exists. */
final class DialogueReader {
    private static final List<Cue> CUES = List.of(Cue.values());
    private static final float CHARACTERS_A_SECOND = 15;

    private final Map<String, Float> seconds;
    private final List<Speaker> speakers = new ArrayList<>();
    private final Map<String, Scene> scenes = new LinkedHashMap<>();
    private final Map<String, Line> lines = new LinkedHashMap<>();

    /** For each scene that has one, its "after" field. */
    private final Map<String, Json> setUps = new LinkedHashMap<>();

    DialogueReader(Map<String, Float> seconds) {
        this.seconds = seconds;
    }

    static Map<String, Float> seconds(Json json) {
        Map<String, Float> seconds = new LinkedHashMap<>();
        for (Json entry : json.list()) {
            List<Json> pair = sized(entry, 2, 2, "must be a line's id and then its seconds");
            seconds.put(pair.get(0).name(), pair.get(1).positive(60));
        }
        return seconds;
    }

    Dialogue read(Json json) {
        json.only("speakers", "exchanges", "stories", "barks", "narration", "calls");
        for (Json entry : json.field("speakers").list()) {
            addSpeaker(entry);
        }
        addAll(json, "exchanges", Scene.Form.EXCHANGE);
        addAll(json, "stories", Scene.Form.STORY);
        addAll(json, "barks", Scene.Form.BARK);
        addAll(json, "narration", Scene.Form.NARRATION);
        addAll(json, "calls", Scene.Form.CALL);
        for (Json after : setUps.values()) {
            checkSetUp(after);
        }
        return new Dialogue(List.copyOf(speakers), List.copyOf(new ArrayList<>(scenes.values())));
    }

    private void addSpeaker(Json json) {
        Speaker speaker = Speaker.read(json);
        for (Speaker earlier : speakers) {
            if (earlier.id().equals(speaker.id())) {
                throw json.field("id").error("is the id of an earlier speaker");
            }
        }
        speakers.add(speaker);
    }

    private void addAll(Json file, String key, Scene.Form form) {
        for (Json json : file.has(key) ? file.field(key).list() : List.<Json>of()) {
            Scene scene = scene(json, form);
            if (scenes.put(scene.id(), scene) != null) {
                throw json.field("id").error("is the id of an earlier scene");
            }
            for (Line line : scene.lines()) {
                if (lines.put(line.id(), line) != null) {
                    throw json.field("id").error("gives a second line the id " + line.id());
                }
            }
        }
    }

    private Scene scene(Json json, Scene.Form form) {
        boolean single = form == Scene.Form.BARK || form == Scene.Form.NARRATION;
        if (!form.cued()) {
            json.only("id", single ? "line" : "lines");
        } else {
            json.only("id", "when", "hero", "after", single ? "line" : "lines");
        }
        String id = Spelling.id(json.field("id"));
        List<Cue> when = json.has("when") || form == Scene.Form.BARK ? cues(json.field("when")) : List.of();
        int hero = json.has("hero")
                ? Scene.HEROES.indexOf(json.field("hero").oneOf(Scene.HEROES, name -> name))
                : Scene.ANYONE;
        List<Line> said = single ? List.of(line(json.field("line"), id)) : lines(json.field("lines"), id, form);
        return new Scene(id, form, when, hero, after(json, id), said);
    }

    private @Nullable String after(Json scene, String id) {
        if (!scene.has("after")) {
            return null;
        }
        setUps.put(id, scene.field("after"));
        return scene.field("after").name();
    }

    private static List<Cue> cues(Json json) {
        List<Cue> cues = new ArrayList<>();
        for (Json entry : sized(json, 1, 4, "must have from 1 to 4 cues")) {
            cues.add(entry.oneOf(CUES, Cue::label));
        }
        return List.copyOf(cues);
    }

    private List<Line> lines(Json json, String sceneId, Scene.Form form) {
        int most = form == Scene.Form.STORY ? 12 : 4;
        int least = form == Scene.Form.CALL ? 1 : 2;
        List<Line> said = new ArrayList<>();
        for (Json entry : sized(json, least, most, "must have from " + least + " to " + most + " lines")) {
            said.add(line(entry, sceneId + "-" + (said.size() + 1)));
        }
        return List.copyOf(said);
    }

    private Line line(Json json, String id) {
        List<Json> parts = sized(json, 2, 3, "must be a speaker, the text, and at most a spoken spelling");
        Speaker speaker = parts.get(0).oneOf(speakers, Speaker::id);
        String text = Spelling.words(parts.get(1), Line.LONGEST);
        String spoken = parts.size() == 3 ? Spelling.words(parts.get(2), 2 * Line.LONGEST) : text;
        return new Line(id, speaker, text, spoken, seconds.getOrDefault(id, text.length() / CHARACTERS_A_SECOND));
    }

    /** Follows a chain of set-ups back to a scene that needs none. */
    private void checkSetUp(Json after) {
        Json link = after;
        for (int steps = 0; link != null; steps++) {
            Scene setUp = scenes.get(link.name());
            if (setUp == null || !setUp.form().cued()) {
                throw link.error("must be the id of an exchange, a story or a bark");
            }
            if (steps > setUps.size()) {
                throw after.error("leads round in a circle, so the scene could never be heard");
            }
            link = setUps.get(setUp.id());
        }
    }

    private static List<Json> sized(Json json, int least, int most, String complaint) {
        List<Json> list = json.list();
        if (list.size() < least || list.size() > most) {
            throw json.error(complaint);
        }
        return list;
    }
}
