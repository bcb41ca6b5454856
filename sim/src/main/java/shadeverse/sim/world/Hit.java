package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;

/** Where a sweep or a ray stopped. The caller owns it and reuses it. */
public final class Hit {
    public static final int NO_VEHICLE = -1;

    /** How much of the way was free, from 0 to 1. */
    public float fraction;

    /** Out of the surface that was met; zero when nothing was. */
    public final Vector3 normal = new Vector3();

    public Solid.Kind kind = Solid.Kind.GROUND;

    /** The vehicle that was met. */
    public int vehicle = NO_VEHICLE;

    /** The level unit vector out of a side. A cliff leans back, but is climbed as if it were upright. */
    public Vector3 levelNormal(Vector3 out) {
        return out.set(normal.x, 0, normal.z).nor();
    }

    public boolean isFloor() {
        return normal.y > 0.5f;
    }

    /** Whether it met the side of something. */
    public boolean isSide() {
        return fraction < 1 && Math.abs(normal.y) <= 0.5f;
    }

    /** Whether it met a side that is wide enough to climb or vault. */
    public boolean isWall() {
        return isSide() && kind != Solid.Kind.POLE;
    }

    /** Nothing was in the way. */
    public void clear() {
        fraction = 1;
        normal.setZero();
        vehicle = NO_VEHICLE;
    }

    /** Takes from a velocity the part that goes into a surface, so that it slides along it. */
    public static void slide(Vector3 velocity, Vector3 normal) {
        velocity.mulAdd(normal, Math.max(0, -velocity.dot(normal)));
    }
}
