package shadeverse.sim.event;

import com.badlogic.gdx.math.Vector3;

/** Hears what happens, as plain values, so that the rules allocate nothing. {@link Event} says what they mean. */
public interface Events {
    Events UNHEARD = (kind, source, place, amount) -> {};

    /** {@code place} is reused, so copy it to keep it. */
    void report(Event.Kind kind, int source, Vector3 place, float amount);
}
