package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.rules.Entity;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** The loot that a thing's {@code foe} trails, so that a thief or a courier can be followed down a street. */
final class LootLook implements Appearance {
    private final Layers layers;
    private final Vector3 point = new Vector3();

    LootLook(Layers layers) {
        this.layers = layers;
    }

    @Override
    public float reach() {
        return 900;
    }

    @Override
    public void show(Thing getaway, Vector3 at, Referee referee, Player viewer) {
        Entity thief = referee.entity(getaway, "foe");
        if (thief == null) {
            return;
        }
        float size =
                0.4f + 0.012f * point.set(thief.position()).add(0, -0.5f, 0).dst(layers.eye);
        layers.soft
                .show(Look.COMET, Tint.GOLD, point, 0.6f * size)
                .along(-0.4f * thief.velocity().x, -0.4f * thief.velocity().y - 0.5f, -0.4f * thief.velocity().z);
        layers.soft.show(Look.STAR, Tint.GOLD, point, 1.4f * size).seed(layers.cycle(0.3f));
        layers.sharp
                .show(Look.SHIELD, Tint.DANGER, point.add(0, 0.8f, 0), 2 * size)
                .strength(1.6f);
    }
}
