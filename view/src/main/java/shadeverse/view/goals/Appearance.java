package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;

/** The look of one kind of thing. {@link ThingLooks} lists them. */
interface Appearance {
    /** Metres from the eye beyond which it is not shown. */
    float reach();

    /** Shows one that is present and within reach, for this frame. {@code at} is its place between ticks. */
    void show(Thing thing, Vector3 at, Referee referee, Player viewer);

    /** Emits what one that is present and within reach sheds in this frame. */
    default void emit(Thing thing, Vector3 at, Referee referee) {}

    /** Emits the flourish of a cue about one, which may just have been hidden. */
    default void cue(String name, Thing thing, double amount) {}
}
