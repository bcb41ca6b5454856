package shadeverse.tools.play;

import java.util.List;
import java.util.Locale;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.script.Script;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;

/**
 * The hero's moves, each with a script in resources/moves. A move begins when its stance first shows after the
 * script's last input, so that the scripts outlive changes to the city and the tuning.
 */
public enum Move {
    RUN(Stance.GROUND, 0.7),
    JUMP(Stance.AIR, 1),
    DOUBLE_JUMP(Stance.AIR, 0.7),
    SWING(Stance.SWING, 1.4),
    RELEASE(Stance.AIR, 0.7),
    SPRING(Stance.SPRING, 1),
    GLIDE(Stance.GLIDE, 1),
    FLY(Stance.FLY, 1.4),
    FREEFALL(Stance.AIR, 1),
    DIVE(Stance.AIR, 0.7),
    HARD_LANDING(Stance.GROUND, 0.7),
    WALL_RUN(Stance.WALL, 0.7),
    WALL_JUMP(Stance.AIR, 0.7),
    VAULT(Stance.VAULT, 0.47),
    JAB(Stance.ATTACK, 0.47),
    WEB_SHOCK(Stance.ATTACK, 1.87),
    DODGE(Stance.DODGE, 0.47);

    private final Stance stance;
    private final double seconds;

    Move(Stance stance, double seconds) {
        this.stance = stance;
        this.seconds = seconds;
    }

    public Scene scene(List<Place> places) {
        return new Scene(toString(), load(toString(), places), stance, seconds);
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
