package shadeverse.net.party;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import shadeverse.net.room.Room;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;

/** A guest's own hero: the host's last word on him, with the commands that the host has yet to play replayed on top. */
final class Prediction {
    /** A hero who is out by more metres than this is put there at once. */
    static final float JUMP = 6;

    /** The share of a correction that is still hidden a tick later. */
    private static final float SMOOTHING = 0.85f;

    final HeroState confirmed = new HeroState();
    DoubleConsumer listener = metres -> {};

    private final Room room;
    private final HeroState shown;
    private final HeroState predicted = new HeroState();
    private final List<PlayerCommand> unplayed = new ArrayList<>();

    /** From where he is to where he is shown. */
    private final Vector3 error = new Vector3();

    private boolean news;

    Prediction(Room room, int id) {
        this.room = room;
        shown = room.current(id);
        confirmed.set(shown);
        predicted.set(shown);
    }

    /** {@link #confirmed} now includes every command up to this view tick. */
    void confirm(int played) {
        while (!unplayed.isEmpty() && unplayed.get(0).viewTick() <= played) {
            unplayed.remove(0);
        }
        news = true;
    }

    void step(@Nullable PlayerCommand command) {
        if (news) {
            replay();
        } else {
            shown.set(predicted);
        }
        if (command != null) {
            room.play(shown.id, command, command.viewTick());
            unplayed.add(command);
        }
        predicted.set(shown);
        shown.position.add(error.scl(error.isZero(1e-6f) ? 0 : SMOOTHING));
    }

    private void replay() {
        news = false;
        shown.set(confirmed);
        int told = room.events().size();
        for (int i = 0; i < unplayed.size(); i++) {
            room.play(shown.id, unplayed.get(i), unplayed.get(i).viewTick());
        }
        while (room.events().size() > told) {
            room.events().remove(room.events().size() - 1);
        }
        if (predicted.present()) {
            listener.accept(predicted.position.dst(shown.position));
        }
        error.add(predicted.position).sub(shown.position).scl(error.len2() > JUMP * JUMP ? 0 : 1);
    }
}
