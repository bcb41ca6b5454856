package shadeverse.view.goals;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Thing;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** A runaway car's smoke and flames, and the webs that have stuck to it. */
final class RunawayLook extends TaskLook {
    private static final float PUFFS_A_SECOND = 20;
    private static final int MOST_WEBS = 5;

    private final Vector3 end = new Vector3();

    RunawayLook(Layers layers) {
        super(layers, Tint.GOLD, 0);
    }

    @Override
    public void emit(Thing car, Vector3 at, Referee referee) {
        if (referee.number(car, "wild") == 0 || !layers.near(at)) {
            return;
        }
        for (int i = layers.due(PUFFS_A_SECOND); i > 0; i--) {
            layers.dice.setSeed((long) (layers.now * 1000) + i);
            end.set(car.velocity()).setLength(3.6f).mulAdd(car.velocity(), (i - 1) / PUFFS_A_SECOND);
            point.set(at).sub(end).y += 0.7f;
            layers.soft
                    .emit(Look.SMOKE, Tint.STEEL, point, 1.3f, 1.1f)
                    .along(layers.anyWay(0.7f).add(0, 1.2f, 0));
            layers.soft.emit(Look.FIRE, Tint.EMBER, point, 0.55f, 0.14f).along(layers.anyWay(0.4f));
            layers.sharp.emit(Look.SPARK, Tint.EMBER, point, 0.04f, 0.6f).along(layers.anyWay(9));
        }
    }

    @Override
    public void show(Thing car, Vector3 at, Referee referee, Player viewer) {
        if (referee.number(car, "wild") != 0) {
            super.show(car, at, referee, viewer);
        }
        float metres = at.dst(layers.eye);
        Tint silk = layers.ofHero(viewer.hero.id);
        for (int i = 0; i < Math.min(MOST_WEBS, referee.number(car, "webs")); i++) {
            point.set(at).add(layers.level(0.382f * i, 1.7f)).y += 0.4f + 0.25f * (i % 3);
            end.set(point).mulAdd(car.velocity(), -0.22f).y += 0.6f * MathUtils.sin(i + 20 * layers.cycle(0.5f)) - 1;
            layers.sharp.show(Look.SILK, silk, point, 0.03f).to(end);
            layers.sharp.show(Look.WEB, silk, before(1.8f, metres), 0.6f).seed(0.37f * i % 1);
        }
    }
}
