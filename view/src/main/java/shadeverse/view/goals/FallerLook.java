package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** The light on someone who needs catching, and Ghost's net under one who was missed. */
final class FallerLook extends TaskLook {
    FallerLook(Layers layers) {
        super(layers, Tint.GOLD, 45);
    }

    @Override
    public void show(Thing person, Vector3 at, Referee referee, Player viewer) {
        String plight = referee.text(person, "plight");
        if (plight.equals("netted")) {
            layers.sharp.show(Look.WEB, Tint.GHOST, point.set(at).add(0, 0.5f, 0), 2.6f);
        } else if (!plight.equals("safe")) {
            super.show(person, at, referee, viewer);
        }
    }
}
