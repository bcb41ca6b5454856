package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.sim.Ramps;
import shadeverse.sim.realm.Beacons;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** The air round a beacon's mast. Held, it smokes and sheds embers. Lit, it burns gold under lanterns and fireworks. */
final class BeaconLook implements Appearance {
    private static final float REACH = 1900;
    private static final float HEIGHT = Beacons.LAMP;
    private static final float HEART_WITHIN = 260;
    private static final float AIR_WITHIN = 120;
    private static final int SPECKS = 26;
    private static final int SPARKS = 44;
    private static final int STARS = 16;
    private static final List<Tint> FIREWORKS = List.of(Tint.GOLD, Tint.GHOST, Tint.RACE, Tint.LIME);

    private final Layers layers;
    private final Column column;
    private final Vector3 heart = new Vector3();
    private final Vector3 point = new Vector3();

    BeaconLook(Layers layers) {
        this.layers = layers;
        column = new Column(layers);
    }

    @Override
    public float reach() {
        return REACH;
    }

    @Override
    public void show(Thing beacon, Vector3 at, Referee referee, Player viewer) {
        boolean lit = referee.number(beacon, "lit") != 0;
        float metres = heart.set(at).add(0, HEIGHT, 0).dst(layers.eye);
        column.show(lit ? Tint.GOLD : Tint.DANGER, point.set(heart).add(0, 2, 0), 300, lit ? 0.7f : 1);
        if (metres < HEART_WITHIN) {
            float strength = Ramps.smooth(HEART_WITHIN, 0.8f * HEART_WITHIN, metres);
            if (lit) {
                showFlame(strength);
            } else {
                layers.soft
                        .show(Look.HAZE, Tint.DANGER, heart, 3.4f)
                        .strength(strength * (1 + 0.3f * layers.pulse(0.6f)));
            }
        }
        if (metres < AIR_WITHIN) {
            showAir(at, lit, Ramps.smooth(AIR_WITHIN, 0.7f * AIR_WITHIN, metres));
        }
    }

    @Override
    public void emit(Thing beacon, Vector3 at, Referee referee) {
        if (!layers.near(at) || layers.due(1.5f) == 0) {
            return;
        }
        int turn = (int) (1.5f * layers.now);
        layers.dice.setSeed(turn + beacon.id);
        if (referee.number(beacon, "lit") == 0) {
            point.set(at).add(0, HEIGHT + 3, 0);
            layers.soft
                    .emit(Look.SMOKE, Tint.DANGER, point, 2, 3.5f)
                    .along(layers.anyWay(1.5f).add(2, 12, 0));
            return;
        }
        point.set(at).add(layers.anyWay(9)).y += 28;
        Tint tint = FIREWORKS.get(turn % FIREWORKS.size());
        for (int i = 0; i < STARS; i++) {
            layers.soft.emit(Look.SPARK, tint, point, 0.16f, 1.2f).along(layers.anyWay(26));
        }
    }

    @Override
    public void cue(String name, Thing beacon, double amount) {
        heart.set(beacon.position()).add(0, HEIGHT, 0);
        if (!name.equals("beacon")) {
            layers.soft.emit(Look.RIPPLE, Tint.DANGER, heart, 7, 0.7f);
            return;
        }
        layers.soft.emit(Look.GLOW, Tint.GOLD, heart, 6, 0.7f);
        layers.soft.emit(Look.RIPPLE, Tint.GOLD, heart, 11, 0.9f);
        for (int i = 0; i < 16; i++) {
            layers.soft
                    .emit(Look.FLARE, Tint.GOLD, beacon.position(), 0.8f, 1.6f)
                    .along(layers.level(i / 16f, 24));
        }
        for (int i = 0; i < SPARKS; i++) {
            layers.sharp
                    .emit(i % 2 == 0 ? Look.SPARK : Look.SPARKLE, Tint.GOLD, heart, i % 2 == 0 ? 0.08f : 0.55f, 2.4f)
                    .along(layers.anyWay(i % 2 == 0 ? 34 : layers.dice.between(4, 11)));
        }
    }

    private void showFlame(float strength) {
        layers.soft.show(Look.HAZE, Tint.EMBER, heart, 3.6f).strength(strength);
        layers.soft
                .show(Look.GLOW, Tint.GOLD, heart, 2 + 0.08f * layers.pulse(1.3f))
                .strength(strength);
        layers.soft
                .show(Look.STAR, Tint.GOLD, heart, 3.8f)
                .seed(layers.cycle(0.03f))
                .strength(strength);
    }

    /** Each speck has its own place round the beacon, and rises from there over and over. */
    private void showAir(Vector3 foot, boolean lit, float strength) {
        float cycle = layers.cycle(lit ? 0.035f : 0.16f);
        for (int i = 0; i < SPECKS; i++) {
            float risen = (cycle + 0.7549f * i) % 1;
            float out = 4 + 20 * (0.5698f * i % 1);
            point.set(foot).add(layers.level(0.382f * i + 0.05f * risen, out)).y += 2 + (lit ? 34 : 15) * risen;
            float shown = strength * Ramps.smooth(0, 0.1f, risen) * Ramps.smooth(1, 0.7f, risen);
            if (lit) {
                layers.soft
                        .show(Look.COMET, i % 3 == 0 ? Tint.EMBER : Tint.GOLD, point, 0.42f)
                        .along(0, 0.5f, 0)
                        .strength(1.6f * shown);
            } else {
                layers.soft
                        .show(Look.COMET, Tint.DANGER, point, 0.11f)
                        .along(0.2f, -1.3f, 0)
                        .strength(1.3f * shown);
            }
        }
    }
}
