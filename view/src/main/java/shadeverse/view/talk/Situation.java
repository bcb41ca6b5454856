package shadeverse.view.talk;

import java.util.Arrays;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.dialogue.Scene;

/** Which cues hold, and for which hero. A cue holds for a while after it is noted, so that a line can wait its turn. */
@SuppressWarnings("EnumOrdinal") // Tables with a place for each cue.
final class Situation {
    static final float PRESSING_SECONDS = 6;

    private static final int HEROES = Scene.HEROES.size();

    /** Long enough for the choice that follows a look, and gone by the next look. */
    private static final float WHILE_SEEN = 0.01f;

    /** The seconds of play that the director has seen. */
    double now;

    /** The hero who is played. */
    int player;

    /** In a host's room the heroes are other people, so only robots and the street have lines. */
    boolean hosted;

    boolean fighting;
    boolean travelling;

    private final double[] until = new double[Cue.values().length * HEROES];

    /** Notes something that is so now, and will be looked for again. */
    void see(Cue cue, boolean so) {
        if (so) {
            see(cue, player);
        }
    }

    void see(Cue cue, int hero) {
        note(cue, hero, WHILE_SEEN);
    }

    /** Notes something that has happened, for as long as it is worth a remark. */
    void note(Cue cue, int hero) {
        note(
                cue,
                hero,
                switch (cue.urge) {
                    case WAITS -> 3;
                    case PROMPTS, FIGHTS -> 1.5f;
                    case PRESSES -> PRESSING_SECONDS;
                });
    }

    void note(Cue cue, int hero, float seconds) {
        until[index(cue, hero)] = now + seconds;
    }

    void drop(Cue cue) {
        Arrays.fill(until, index(cue, 0), index(cue, 0) + HEROES, 0);
    }

    boolean holds(Cue cue) {
        for (int hero = 0; hero < HEROES; hero++) {
            if (until[index(cue, hero)] > now) {
                return true;
            }
        }
        return false;
    }

    /** A scene's hero is the one whom its first cue is about. */
    boolean fits(Scene scene) {
        for (int i = 0; i < scene.when().size(); i++) {
            if (!holds(scene.when().get(i))) {
                return false;
            }
        }
        if (scene.hero() == Scene.ANYONE) {
            return true;
        }
        return scene.when().isEmpty()
                ? scene.hero() == player
                : until[index(scene.when().get(0), scene.hero())] > now;
    }

    private static int index(Cue cue, int hero) {
        return cue.ordinal() * HEROES + hero % HEROES;
    }
}
