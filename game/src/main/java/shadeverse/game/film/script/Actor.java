package shadeverse.game.film.script;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Room;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.world.Place;

/**
 * A hero's part in a scene, which is played through the same controls as a player's. Times are the world's seconds
 * from the cut, so those in the lead-in are negative.
 */
public final class Actor implements Subject {
    private static final double TAP_SECONDS = 0.05;
    private static final double FROM_THE_START = -60;

    private interface Gesture {
        void make(Controls controls, double millis);
    }

    private record Cue(double at, Gesture gesture) {}

    final int id;
    final Place mark;

    private final List<Cue> cues = new ArrayList<>();
    private @Nullable Stance airborne;
    private float speed;
    private float climb;

    Actor(int id, Place mark) {
        this.id = id;
        this.mark = mark;
        looks(FROM_THE_START, mark.heading(), 0);
    }

    /** Enters through the air, as if from a swing, with these metres a second forward and upward. */
    public Actor flung(double forward, double upward) {
        airborne = Stance.AIR;
        speed = (float) forward;
        climb = (float) upward;
        return runs();
    }

    public Actor gliding(double forward) {
        flung(forward, 0).airborne = Stance.GLIDE;
        return this;
    }

    /** Holds the stick forward, which also swims and steers a swing. */
    public Actor runs() {
        return runs(FROM_THE_START);
    }

    public Actor runs(double from) {
        return cue(from, (controls, millis) -> controls.stick(0, 1, millis));
    }

    public Actor stops(double at) {
        return cue(at, (controls, millis) -> controls.stick(0, 0, millis));
    }

    /** Aims as a player's camera would, which is what the stick, the webs and the shots go by. */
    public Actor looks(double at, double heading, double pitch) {
        return cue(at, (controls, millis) -> controls.aim((float) heading, (float) pitch));
    }

    public Actor swings(double from, double to) {
        return holds(Button.WEB, from, to);
    }

    public Actor holds(Button button, double from, double to) {
        cue(from, (controls, millis) -> controls.press(button, millis));
        return cue(to, (controls, millis) -> controls.release(button, millis));
    }

    public Actor taps(Button button, double... times) {
        for (double at : times) {
            holds(button, at, at + TAP_SECONDS);
        }
        return this;
    }

    @Override
    public Vector3 locate(Room room, Vector3 out) {
        return Fray.chest(room.current(id), out);
    }

    void enter(Room room) {
        HeroState hero = room.current(room.join(mark));
        if (airborne != null) {
            hero.enter(airborne);
            hero.floating = true;
            hero.velocity.set(hero.facing).scl(speed).y = climb;
        }
    }

    /** Works the controls for the cues after one time, and up to another. */
    void act(Controls controls, double after, double until, double millis) {
        for (int i = 0; i < cues.size(); i++) {
            Cue cue = cues.get(i);
            if (cue.at > after && cue.at <= until) {
                cue.gesture.make(controls, millis);
            }
        }
    }

    private Actor cue(double at, Gesture gesture) {
        cues.add(new Cue(at, gesture));
        return this;
    }
}
