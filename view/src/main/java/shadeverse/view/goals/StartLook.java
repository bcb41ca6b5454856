package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** Where a race starts: a shaft of light from afar, and from near a circle that sends hoops upward. */
final class StartLook implements Appearance {
    private static final float REACH = 220;
    private static final float HOOPS_WITHIN = 70;
    private static final float RADIUS = 2.6f;
    private static final int RISING = 2;

    private final Layers layers;
    private final Hoops hoops;
    private final Vector3 point = new Vector3();

    StartLook(Layers layers) {
        this.layers = layers;
        hoops = new Hoops(layers);
    }

    @Override
    public float reach() {
        return REACH;
    }

    @Override
    public void show(Thing race, Vector3 at, Referee referee, Player viewer) {
        float metres = at.dst(layers.eye);
        float shaft = Ramps.smooth(REACH, 0.75f * REACH, metres) * Ramps.smooth(9, 30, metres);
        layers.soft
                .show(Look.COMET, Tint.RACE, at, 0.9f + 0.008f * metres)
                .along(0, 34, 0)
                .strength(0.85f * shaft);
        if (metres > HOOPS_WITHIN) {
            return;
        }
        float strength = Ramps.smooth(HOOPS_WITHIN, 0.7f * HOOPS_WITHIN, metres);
        float width = 0.13f + 0.006f * metres;
        hoops.show(Tint.RACE, point.set(at).add(0, 0.3f, 0), Vector3.Y, RADIUS, width, 1.2f * strength);
        for (int i = 0; i < RISING; i++) {
            float risen = (layers.cycle(0.35f) + (float) i / RISING) % 1;
            point.set(at).add(0, 0.3f + 4 * risen * risen, 0);
            hoops.show(Tint.RACE, point, Vector3.Y, RADIUS * (1 - 0.45f * risen), 0.6f * width, strength * (1 - risen));
        }
    }
}
