package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** A bobbing ball of light with three moons. From afar it is a twinkle. */
final class OrbLook implements Appearance {
    private static final float REACH = 190;
    private static final float MOONS_WITHIN = 55;
    private static final int MOONS = 3;
    private static final int SPARKLES = 22;

    private final Layers layers;
    private final Vector3 middle = new Vector3();
    private final Vector3 point = new Vector3();

    OrbLook(Layers layers) {
        this.layers = layers;
    }

    @Override
    public float reach() {
        return REACH;
    }

    @Override
    public void show(Thing orb, Vector3 at, Referee referee, Player viewer) {
        float metres = middle.set(at).add(0, 0.16f * layers.pulse(0.4f), 0).dst(layers.eye);
        float strength = Ramps.smooth(REACH, 0.75f * REACH, metres);
        float size = 0.62f + 0.009f * metres;
        // A dark halo keeps it apart from a bright sky.
        layers.soft.show(Look.HAZE, Tint.SOOT, middle, 1.6f * size).strength(1.2f * strength);
        layers.soft.show(Look.GLOW, Tint.LIME, middle, size).strength(1.8f * strength);
        layers.soft
                .show(Look.STAR, Tint.LIME, middle, size * (1.9f + 0.35f * layers.pulse(0.9f)))
                .seed(layers.cycle(0.05f))
                .strength(strength);
        if (metres > MOONS_WITHIN) {
            return;
        }
        strength = Ramps.smooth(MOONS_WITHIN, 0.7f * MOONS_WITHIN, metres);
        layers.soft.show(Look.SHIELD, Tint.LIME, middle, 0.72f).strength(1.3f * strength);
        for (int i = 0; i < MOONS; i++) {
            Vector3 out = layers.level(layers.cycle(0.5f) + (float) i / MOONS, 1.05f);
            point.set(middle).add(out).y += (i - 1) * 0.6f * out.x;
            layers.soft
                    .show(Look.COMET, Tint.LIME, point, 0.07f)
                    .along(0.5f * out.z, (i - 1) * 0.3f * out.z, -0.5f * out.x)
                    .strength(1.5f * strength);
        }
    }

    @Override
    public void cue(String name, Thing orb, double amount) {
        Vector3 at = orb.position();
        layers.soft.emit(Look.SHIELD, Tint.LIME, at, 1.1f, 0.3f);
        layers.soft.emit(Look.RIPPLE, Tint.LIME, at, 2.2f, 0.45f);
        layers.sharp.emit(Look.STAR, Tint.LIME, at, 1.6f, 0.22f);
        for (int i = 0; i < SPARKLES; i++) {
            layers.sharp
                    .emit(i % 2 == 0 ? Look.SPARKLE : Look.MOTE, Tint.LIME, at, i % 2 == 0 ? 0.3f : 0.12f, 1.1f)
                    .along(layers.anyWay(layers.dice.between(1.5f, 3.6f)));
        }
    }
}
