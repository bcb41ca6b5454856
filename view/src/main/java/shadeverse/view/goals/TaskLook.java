package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** The light that marks something to go and deal with: a shaft from afar, a halo nearer, and a lock when a web would hit. */
class TaskLook implements Appearance {
    final Layers layers;
    final Vector3 point = new Vector3();

    private final Tint tint;
    private final float shaft;

    /** The shaft's height is in metres. */
    TaskLook(Layers layers, Tint tint, float shaft) {
        this.layers = layers;
        this.tint = tint;
        this.shaft = shaft;
    }

    @Override
    public float reach() {
        return 600;
    }

    @Override
    public void show(Thing thing, Vector3 at, Referee referee, Player viewer) {
        if (thing.equals(viewer.carried)) {
            // Or it would be lost behind his cape.
            point.set(at).add(0, 1, 0);
            layers.soft.show(Look.HAZE, tint, point, 1.7f).strength(0.7f);
            return;
        }
        float metres = point.set(at).add(0, Thing.MIDDLE, 0).dst(layers.eye);
        if (shaft > 0) {
            layers.soft
                    .show(Look.BEAM, tint, point, 0.5f + 0.011f * metres)
                    .along(0, shaft, 0)
                    .strength(1.5f * Ramps.smooth(8, 30, metres));
        }
        layers.sharp
                .show(Look.SHIELD, tint, point, (1.6f + 0.022f * metres) * (1 + 0.12f * layers.pulse(1.4f)))
                .strength(1.8f * Ramps.smooth(14, 40, metres));
        if (thing.equals(viewer.aimed)) {
            layers.sharp
                    .show(Look.LOCK, layers.ofHero(viewer.hero.id), before(3, metres), 0.045f * metres)
                    .seed(0.125f);
        }
    }

    @Override
    public void cue(String name, Thing thing, double amount) {
        point.set(thing.position()).add(0, Thing.MIDDLE, 0);
        if (name.equals("clank")) {
            layers.soft.emit(Look.SHIELD, Tint.SHIELD, point, 3, 0.4f);
        } else if (name.equals("orb")) {
            layers.soft.emit(Look.RIPPLE, Tint.GOLD, point, 3, 0.5f);
        } else if (name.equals("knock_out")) {
            layers.soft.emit(Look.GLOW, Tint.EMBER, point, 4, 0.15f);
            for (int i = 0; i < 10; i++) {
                layers.soft
                        .emit(i < 6 ? Look.FIRE : Look.SMOKE, Tint.EMBER, point, 1.5f, i < 6 ? 0.6f : 1.3f)
                        .along(layers.anyWay(2.6f));
                layers.sharp.emit(Look.SPARK, Tint.EMBER, point, 0.06f, 1).along(layers.anyWay(24));
                layers.sharp.emit(Look.CHIP, Tint.STEEL, point, 0.25f, 1.2f).along(layers.anyWay(14));
            }
        }
    }

    /** Brings the point toward the eye, so that its model does not hide what is drawn there. */
    final Vector3 before(float by, float metres) {
        return point.lerp(layers.eye, Math.min(0.5f, by / metres));
    }
}
