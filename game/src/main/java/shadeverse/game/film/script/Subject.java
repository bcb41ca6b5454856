package shadeverse.game.film.script;

import com.badlogic.gdx.math.Vector3;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;

/** What a camera looks at. */
public interface Subject {
    /** Where it is in the room's latest tick. */
    Vector3 locate(Room room, Vector3 out);

    static Subject at(double x, double y, double z) {
        return (room, out) -> out.set((float) x, (float) y, (float) z);
    }

    static Subject between(Subject one, Subject other) {
        Vector3 second = new Vector3();
        return (room, out) -> one.locate(room, out).lerp(other.locate(room, second), 0.5f);
    }

    /** Climbs at this many metres a second of the world's age, which tilts a dolly up a tall figure. */
    default Subject rising(double speed) {
        return (room, out) -> locate(room, out).add(0, (float) speed * room.tick() * Ticks.SECONDS, 0);
    }

    default Subject raised(double metres) {
        return (room, out) -> locate(room, out).add(0, (float) metres, 0);
    }
}
