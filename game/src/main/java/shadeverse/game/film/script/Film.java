package shadeverse.game.film.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A timeline: shots one after another, and what is heard over them. */
public final class Film {
    /** The picture is this many times as wide as it is tall, on any screen. film.css has the same number. */
    public static final float ASPECT = 2.35f;

    private final List<Scene> scenes = new ArrayList<>();
    private final List<Cue> cues = new ArrayList<>();
    private double seconds;

    /** Adds a shot at the end. The page finds its source by the title, so no two may share one. */
    public void shot(String title, double length, Consumer<Scene> script) {
        Scene scene = new Scene(title, seconds, length);
        script.accept(scene);
        scenes.add(scene);
        cues.addAll(scene.cues);
        cues.sort((one, other) -> Double.compare(one.at(), other.at()));
        seconds += length;
    }

    public double seconds() {
        return seconds;
    }

    public List<Scene> scenes() {
        return scenes;
    }

    /** In the order in which they are heard. */
    public List<Cue> cues() {
        return cues;
    }

    /** The ids of all that is said. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Cue cue : cues) {
            if (cue instanceof Cue.Speech speech) {
                lines.add(speech.line());
            }
        }
        return lines;
    }

    /** The shot on screen at a time. The last one stays after the end. */
    public Scene sceneAt(double time) {
        int index = scenes.size() - 1;
        while (index > 0 && scenes.get(index).start > time) {
            index--;
        }
        return scenes.get(index);
    }
}
