package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;

/** Where a web sticks: a body of the world and a point on it, so that the anchor moves when the body does. */
public final class Anchor {
    /** Vehicles count down from -1. */
    public int body;

    /** The point in the body's own frame. {@link World#locate} gives it in the world's. */
    public final Vector3 local = new Vector3();

    /** Which way the surface faces there. */
    public final Vector3 normal = new Vector3();

    public boolean onVehicle() {
        return body < 0;
    }

    public Anchor set(Anchor other) {
        body = other.body;
        local.set(other.local);
        normal.set(other.normal);
        return this;
    }
}
