package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Tint;

/** A place that the player is being sent to, marked by a column for as long as it is his goal. */
final class GoalLook implements Appearance {
    private final Column column;
    private final Tint tint;

    GoalLook(Layers layers, Tint tint) {
        column = new Column(layers);
        this.tint = tint;
    }

    @Override
    public float reach() {
        return 1900;
    }

    @Override
    public void show(Thing place, Vector3 at, Referee referee, Player viewer) {
        if (place.equals(referee.entity(viewer, "goal"))) {
            column.show(tint, at, 300, Ramps.smooth(14, 40, viewer.position().dst(at)));
        }
    }
}
