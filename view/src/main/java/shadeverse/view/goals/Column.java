package shadeverse.view.goals;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** A shaft of light that marks a place from afar. It stays a few pixels wide at any distance. */
final class Column {
    private static final float WIDTH_FOR_EACH_METRE = 0.013f;

    private final Layers layers;

    Column(Layers layers) {
        this.layers = layers;
    }

    void show(Tint tint, Vector3 foot, float height, float strength) {
        float metres = Vector2.dst(foot.x, foot.z, layers.eye.x, layers.eye.z);
        // It thins before it fills the picture.
        layers.soft
                .show(Look.BEAM, tint, foot, 0.6f + WIDTH_FOR_EACH_METRE * metres)
                .along(0, height, 0)
                .strength(1.5f * strength * Ramps.smooth(2, 16, metres));
    }
}
