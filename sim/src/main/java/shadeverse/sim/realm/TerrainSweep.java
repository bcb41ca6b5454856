package shadeverse.sim.realm;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Solid;

/**
 * Sweeps a body against the land. Its underside is a cone: on a slope that can be run on only the tip touches, so the
 * feet are on the ground, and at a cliff the rim holds the body clear of the rock.
 */
final class TerrainSweep {
    /** A sweep stops this far from the land, measured along its normal. */
    private static final float SKIN = 0.004f;

    /** The cone's rise over its run. */
    private static final float CONE = 1.2f;

    /** The path is tested at points this far apart on the map, which is finer than any patch. */
    private static final float STRIDE = 0.7f;

    private static final float PRECISION = 0.0005f;
    private static final int[] RIM_EAST = {1, -1, 0, 0};
    private static final int[] RIM_SOUTH = {0, 0, 1, -1};

    private final Terrain terrain;

    /** Where on the map the cone touched, in the last call of {@link #rest}. */
    private float touchX;

    private float touchZ;
    private final Vector3 normal = new Vector3();

    TerrainSweep(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Shortens {@code hit} if the land is in the way. A body that starts under it may rise but sink no deeper. */
    void clip(Vector3 base, float radius, Vector3 delta, Hit hit) {
        float end = hit.fraction;
        float across = Math.max(Math.abs(delta.x), Math.abs(delta.z)) * end;
        float top = terrain.highestNear(base.x + delta.x * end / 2, base.z + delta.z * end / 2, across / 2 + radius);
        if (base.y + Math.min(0, delta.y * end) > top) {
            return;
        }
        float least = Math.min(0, gap(base, radius, delta, 0));
        int strides = 1 + (int) (across / STRIDE);
        for (int i = 1; i <= strides; i++) {
            float along = end * i / strides;
            if (base.y + delta.y * along <= top && gap(base, radius, delta, along) < least) {
                stop(base, radius, delta, least, end * (i - 1) / strides, along, hit);
                return;
            }
        }
    }

    private void stop(Vector3 base, float radius, Vector3 delta, float least, float free, float blocked, Hit hit) {
        float finest = PRECISION / delta.len();
        while (blocked - free > finest) {
            float middle = (free + blocked) / 2;
            if (gap(base, radius, delta, middle) < least) {
                blocked = middle;
            } else {
                free = middle;
            }
        }
        gap(base, radius, delta, blocked);
        terrain.normal(touchX, touchZ, hit.normal);
        if (hit.normal.dot(delta) >= 0) {
            // The rim of a patch that does not meet the seabed is a sheer step.
            hit.normal
                    .setZero()
                    .sub(delta.x, delta.x == 0 && delta.z == 0 ? delta.y : 0, delta.z)
                    .nor();
        }
        float backedOff = Math.max(0, free + SKIN / hit.normal.dot(delta));
        hit.fraction = gap(base, radius, delta, backedOff) < least ? free : backedOff;
        hit.kind = Solid.Kind.GROUND;
        hit.vehicle = Hit.NO_VEHICLE;
    }

    /** How far a body must rise to be a hair clear of the land again, after rounding has worn that gap away. */
    float sunk(Vector3 base, float radius) {
        if (base.y > terrain.highestNear(base.x, base.z, radius) + SKIN) {
            return 0;
        }
        float gap = base.y - rest(base.x, base.z, radius);
        float skin = SKIN / terrain.normal(touchX, touchZ, normal).y;
        return gap < skin / 2 ? skin - gap : 0;
    }

    private float gap(Vector3 base, float radius, Vector3 delta, float along) {
        return base.y + delta.y * along - rest(base.x + delta.x * along, base.z + delta.z * along, radius);
    }

    /** The height of the cone's tip when it is lowered onto the land. */
    private float rest(float x, float z, float radius) {
        float highest = terrain.height(x, z);
        touchX = x;
        touchZ = z;
        for (int i = 0; radius > 0 && i < RIM_EAST.length; i++) {
            float rimX = x + RIM_EAST[i] * radius;
            float rimZ = z + RIM_SOUTH[i] * radius;
            float height = terrain.height(rimX, rimZ) - CONE * radius;
            if (height > highest) {
                highest = height;
                touchX = rimX;
                touchZ = rimZ;
            }
        }
        return highest;
    }
}
