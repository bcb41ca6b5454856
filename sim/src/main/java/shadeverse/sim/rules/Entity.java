package shadeverse.sim.rules;

import com.badlogic.gdx.math.Vector3;
import java.util.Arrays;

/** Whatever a rule can name, and keep state on: a thing, a player, a robot or the world. */
public abstract class Entity {
    public final int id;
    public final String kind;
    int changes;
    private double[] state = {};

    Entity(int id, String kind) {
        this.id = id;
        this.kind = kind;
    }

    /** The live vector. */
    public abstract Vector3 position();

    public abstract Vector3 velocity();

    /** Whether it is there for this player to meet. */
    public abstract boolean present(Player player);

    double get(int slot) {
        return slot < state.length ? state[slot] : 0;
    }

    void set(int slot, double value) {
        if (slot >= state.length) {
            state = Arrays.copyOf(state, slot + 1);
        }
        changes += state[slot] == value ? 0 : 1;
        state[slot] = value;
    }

    void forget() {
        changes++;
        Arrays.fill(state, 0);
    }
}
