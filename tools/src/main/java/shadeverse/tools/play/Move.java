package shadeverse.tools.play;

import java.util.List;
import java.util.Locale;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.script.Script;
import shadeverse.sim.world.Place;

/** The scripts in resources/moves. Each does its move between its last input and its end. */
public enum Move {
    RUN,
    JUMP,
    DOUBLE_JUMP,
    SWING,
    RELEASE,
    SPRING,
    GLIDE,
    FLY,
    FREEFALL,
    DIVE,
    HARD_LANDING,
    WALL_RUN,
    WALL_JUMP,
    VAULT;

    public Script script(List<Place> places) {
        return load(toString(), places);
    }

    /** The benchmark's route: swing after swing down the avenue. */
    public static Script avenue(List<Place> places) {
        return load("avenue", places);
    }

    private static Script load(String name, List<Place> places) {
        String path = "moves/" + name + ".json";
        return Script.parse(path, BaseGame.resource(path), places);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
