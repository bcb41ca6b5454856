package shadeverse.view.goals;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.view.effects.Layers;
import shadeverse.view.effects.Look;
import shadeverse.view.effects.Tint;

/** Circles of light, as neon tubes that keep their width from any side. */
final class Hoops {
    /** In radii: from further away than this, half as many pieces look as round. */
    private static final float FAR = 9;

    private final Layers layers;
    private final Vector3 side = new Vector3();
    private final Vector3 up = new Vector3();

    Hoops(Layers layers) {
        this.layers = layers;
    }

    /** Shows one for this frame. {@code axis} is a unit vector, and {@code width} is half the tube's, glow included. */
    void show(Tint tint, Vector3 middle, Vector3 axis, float radius, float width, float strength) {
        boolean far = middle.dst2(layers.eye) > FAR * FAR * radius * radius;
        int pieces = far ? Look.ARC_PIECES / 2 : Look.ARC_PIECES;
        side.set(axis).scl(radius);
        for (int piece = 0; piece < pieces; piece++) {
            layers.soft
                    .show(far ? Look.LONG_ARC : Look.ARC, tint, middle, width)
                    .along(side)
                    .seed((piece + 0.5f) / pieces / 0.99f)
                    .strength(strength);
        }
    }

    /** From the middle of a circle of radius 1 to a point some share of a turn round it. */
    Vector3 spoke(Vector3 axis, float turns, Vector3 out) {
        side.set(axis).crs(0.01f, 1, 0).nor();
        up.set(side).crs(axis);
        float radians = MathUtils.PI2 * turns;
        return out.set(side).scl(MathUtils.cos(radians)).mulAdd(up, MathUtils.sin(radians));
    }
}
