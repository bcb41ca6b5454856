package shadeverse.game.talk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.dialogue.Line;
import shadeverse.sim.dialogue.Scene;
import shadeverse.view.Shot;
import shadeverse.view.talk.Director;

/** Shows shots to a director, and writes down what is said. */
final class Audience implements Director.Wings {
    final Director director;
    final List<Heard> heard = new ArrayList<>();
    final List<Line> prepared = new ArrayList<>();

    /** Whether clips are for ever on their way. */
    boolean stalled;

    private final Map<String, Scene> sceneOfLine = new HashMap<>();
    private Line showing;
    private double seconds;

    record Heard(Scene scene, Line line, double at) {
        boolean opens() {
            return line.equals(scene.lines().get(0));
        }

        boolean isBark() {
            return scene.form() == Scene.Form.BARK;
        }
    }

    Audience(List<Scene> scenes, long seed) {
        director = new Director(new Dialogue(Outing.DIALOGUE.speakers(), scenes), seed, this);
        scenes.forEach(scene -> scene.lines().forEach(line -> sceneOfLine.put(line.id(), scene)));
    }

    static Audience ofEverything(long seed) {
        return new Audience(Outing.DIALOGUE.scenes(), seed);
    }

    void watch(Shot shot) {
        director.frame(shot);
        seconds += shot.frameSeconds;
        Line line = director.line();
        if (line != null && !Objects.equals(line, showing)) {
            heard.add(new Heard(sceneOfLine.get(line.id()), line, seconds));
        }
        showing = line;
    }

    double seconds() {
        return seconds;
    }

    List<Line> lines() {
        return heard.stream().map(Heard::line).toList();
    }

    List<String> scenes() {
        return heard.stream().filter(Heard::opens).map(it -> it.scene().id()).toList();
    }

    /** The first line of each exchange and story. */
    List<Heard> talk() {
        return heard.stream().filter(it -> it.opens() && !it.isBark()).toList();
    }

    @Override
    public void prepare(Line line) {
        prepared.add(line);
    }

    @Override
    public boolean pending(Line line) {
        return stalled;
    }
}
