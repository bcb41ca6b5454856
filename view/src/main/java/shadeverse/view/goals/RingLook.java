package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** A race's ring: bright while it is the hero's goal, faint before that, and gold if it is the last. */
final class RingLook implements Appearance {
    /** It is drawn smaller than it counts, so that a pass which looks close is never a miss. */
    private static final float DRAWN = 0.82f;

    private static final int COMETS = 5;
    private static final int SHARDS = 28;

    private final Layers layers;
    private final Hoops hoops;
    private final Vector3 axis = new Vector3();
    private final Vector3 spoke = new Vector3();
    private final Vector3 point = new Vector3();

    RingLook(Layers layers) {
        this.layers = layers;
        hoops = new Hoops(layers);
    }

    @Override
    public float reach() {
        return 600;
    }

    @Override
    public void show(Thing ring, Vector3 at, Referee referee, Player viewer) {
        float radius = DRAWN * ring.plan.radius();
        float metres = at.dst(layers.eye);
        Tint tint = tint(ring);
        face(ring);
        if (!ring.equals(referee.entity(viewer, "goal"))) {
            hoops.show(tint, at, axis, radius, 0.2f + 0.006f * metres, 0.55f);
            return;
        }
        // It widens with distance, so that it is never thinner than a few pixels.
        float width = 0.09f * radius + 0.013f * metres;
        hoops.show(tint, at, axis, radius * (1 + 0.015f * layers.pulse(1.2f)), width, 1.25f);
        float closing = layers.cycle(0.8f);
        hoops.show(tint, at, axis, radius * (1 - 0.3f * closing), 0.35f * width, 0.7f * (1 - closing));
        for (int i = 0; i < COMETS; i++) {
            float turns = layers.cycle(0.22f) + (float) i / COMETS;
            point.set(at).mulAdd(hoops.spoke(axis, turns, spoke), radius);
            layers.soft.show(Look.STAR, tint, point, 1.7f * width).seed(turns % 1);
        }
    }

    @Override
    public void cue(String name, Thing ring, double amount) {
        float radius = DRAWN * ring.plan.radius();
        face(ring);
        for (int i = 0; i < SHARDS; i++) {
            hoops.spoke(axis, (i + layers.dice.between(0, 1)) / SHARDS, spoke);
            point.set(ring.position()).mulAdd(spoke, radius);
            // They fly on with the hero, or he would never see them.
            spoke.scl(layers.dice.between(-1, 3)).mulAdd(axis, layers.dice.between(10, 34));
            layers.sharp
                    .emit(Look.SPARKLE, tint(ring), point, layers.dice.between(0.4f, 0.9f), 0.8f)
                    .along(spoke);
        }
    }

    private static Tint tint(Thing ring) {
        return ring.parent != null && ring.index == ring.parent.parts.size() - 1 ? Tint.GOLD : Tint.RACE;
    }

    /** Mostly toward whoever is coming, and a little toward the way on. */
    private void face(Thing ring) {
        Thing race = ring.parent;
        if (race == null) {
            axis.set(ring.position()).sub(layers.eye).nor();
            return;
        }
        Thing before = ring.index == 0 ? race : race.parts.get(ring.index - 1);
        Thing after = race.parts.get(Math.min(ring.index + 1, race.parts.size() - 1));
        axis.set(ring.position()).sub(before.position()).nor();
        axis.mulAdd(point.set(after.position()).sub(ring.position()).nor(), 0.4f)
                .nor();
    }
}
