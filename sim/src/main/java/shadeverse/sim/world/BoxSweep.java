package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;

/** Sweeps an upright box against one solid: the solid grows by the box's size, and a point is clipped by its six planes. */
final class BoxSweep {
    /** A sweep stops this far from a surface, so that rounding never puts the next one inside it. */
    private static final float SKIN = 0.002f;

    private float enter;
    private float leave;
    private int enterAxis;

    /** Shortens {@code hit} if the solid is in the way. A box that starts inside the solid may leave it freely. */
    void clip(Solid solid, Vector3 base, float radius, float height, Vector3 delta, Hit hit) {
        begin();
        boolean crosses = slab(1, base.y, delta.y, solid.minY() - height, solid.maxY())
                && slab(0, base.x, delta.x, solid.minX() - radius, solid.maxX() + radius)
                && slab(2, base.z, delta.z, solid.minZ() - radius, solid.maxZ() + radius);
        if (crosses) {
            finish(solid.kind(), delta, hit);
        }
    }

    /** The same for a vehicle, with everything in its frame. Returns whether it shortened {@code hit}. */
    boolean clip(VehiclePose pose, Vector3 base, float radius, float height, Vector3 delta, Hit hit) {
        begin();
        return slab(1, base.y, delta.y, -height, pose.height)
                && slab(0, base.x, delta.x, -pose.halfWidth - radius, pose.halfWidth + radius)
                && slab(2, base.z, delta.z, -pose.halfLength - radius, pose.halfLength + radius)
                && finish(Solid.Kind.PROP, delta, hit);
    }

    private void begin() {
        enter = -1;
        leave = 1;
        enterAxis = -1;
    }

    private boolean finish(Solid.Kind kind, Vector3 delta, Hit hit) {
        boolean nearer = enterAxis >= 0 && enter <= leave && enter < hit.fraction;
        if (nearer) {
            hit.fraction = enter;
            hit.kind = kind;
            hit.normal.set(
                    enterAxis == 0 ? -Math.signum(delta.x) : 0,
                    enterAxis == 1 ? -Math.signum(delta.y) : 0,
                    enterAxis == 2 ? -Math.signum(delta.z) : 0);
        }
        return nearer;
    }

    private boolean slab(int axis, float start, float delta, float min, float max) {
        return plane(axis, min - start, -delta) && plane(axis, start - max, delta);
    }

    /** Takes the distance outside a plane and its change over the sweep; false if the sweep stays outside. */
    private boolean plane(int axis, float outside, float change) {
        if (outside >= 0) {
            if (change >= 0 || outside + change >= SKIN) {
                return false;
            }
            float fraction = Math.max(0, (SKIN - outside) / change);
            if (fraction > enter) {
                enter = fraction;
                enterAxis = axis;
            }
        } else if (outside + change > 0) {
            leave = Math.min(leave, (SKIN / 2 - outside) / change);
        }
        return true;
    }
}
