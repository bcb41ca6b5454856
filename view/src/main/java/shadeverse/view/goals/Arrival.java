package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector3;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** The red stroke from the sky in which a rule's robot comes or goes. */
final class Arrival {
    private Arrival() {}

    static void emit(Layers layers, Vector3 at) {
        if (!layers.near(at)) {
            return;
        }
        layers.soft.emit(Look.COMET, Tint.DANGER, at, 0.9f, 0.55f).along(0, 26, 0);
        layers.soft.emit(Look.GLOW, Tint.DANGER, at, 2.2f, 0.4f);
        for (int i = 0; i < 6; i++) {
            layers.sharp.emit(Look.SPARK, Tint.DANGER, at, 0.04f, 0.6f).along(layers.anyWay(12));
        }
    }
}
