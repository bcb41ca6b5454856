package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.realm.Beacons;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** A circle to hold, gold while it is held, and the charge that climbs the mast in its middle. */
final class StandLook implements Appearance {
    private final Layers layers;
    private final Hoops hoops;
    private final Vector3 point = new Vector3();

    StandLook(Layers layers) {
        this.layers = layers;
        hoops = new Hoops(layers);
    }

    @Override
    public float reach() {
        return 150;
    }

    @Override
    public void show(Thing stand, Vector3 at, Referee referee, Player viewer) {
        Tint tint = referee.number(stand, "held") != 0 ? Tint.GOLD : Tint.DANGER;
        hoops.show(tint, point.set(at).add(0, 0.4f, 0), Vector3.Y, stand.plan.radius(), 0.25f, 1.2f);
        point.y += 1 + (Beacons.LAMP - 2) * (float) referee.number(stand, "share") / 100;
        layers.soft.show(Look.GLOW, Tint.GOLD, point, 1.6f + 0.2f * layers.pulse(2));
    }
}
