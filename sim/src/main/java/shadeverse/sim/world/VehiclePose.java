package shadeverse.sim.world;

import com.badlogic.gdx.math.Vector3;

/** A vehicle's upright box at one tick. In its own frame x is right, y is up from the underside and z is back. */
public final class VehiclePose {
    /** The middle of the underside. */
    public final Vector3 base = new Vector3();

    /** A level unit vector. */
    public final Vector3 forward = new Vector3(0, 0, -1);

    public float halfLength;
    public float halfWidth;
    public float height;

    /** Takes a point of the world into the vehicle's frame, in place. */
    public Vector3 toLocal(Vector3 point) {
        return turnToLocal(point.sub(base));
    }

    /** Takes a point of the vehicle's frame into the world, in place. */
    public Vector3 toWorld(Vector3 point) {
        return turnToWorld(point).add(base);
    }

    Vector3 turnToLocal(Vector3 v) {
        return v.set(v.z * forward.x - v.x * forward.z, v.y, -v.x * forward.x - v.z * forward.z);
    }

    Vector3 turnToWorld(Vector3 v) {
        return v.set(-v.x * forward.z - v.z * forward.x, v.y, v.x * forward.x - v.z * forward.z);
    }
}
