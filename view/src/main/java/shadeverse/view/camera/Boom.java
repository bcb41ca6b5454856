package shadeverse.view.camera;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;

/**
 * Keeps the eye out of walls. Every position is reached by sweeping out from inside the hero, so it is always in free
 * air. A wall pushes the eye at once, along itself where it can; the push then fades.
 */
final class Boom {
    /** Smaller than the hero, so that a sweep from his chest never starts inside anything. */
    private static final float RADIUS = 0.25f;

    /** Room for the corners of the near plane, at the widest lens on a phone. */
    private static final float ROOM = 0.75f;

    private static final float RECOVERY_RATE = 3.5f;

    /** With its back to a wall the eye climbs this share of the distance that it lost, and looks down on the hero. */
    private static final float CLIMB = 0.45f;

    private static final Vector3[] AXES = {Vector3.X, Vector3.Z, Vector3.Y};

    private final World world;
    private final Hit hit = new Hit();
    private final Vector3 push = new Vector3();
    private final Vector3 delta = new Vector3();
    private final Vector3 base = new Vector3();

    Boom(World world) {
        this.world = world;
    }

    void reset() {
        push.setZero();
    }

    /** Sets {@code eye} as near to {@code wanted} as the walls allow. */
    void reach(Vector3 chest, Vector3 wanted, float seconds, Vector3 eye) {
        push.scl(1 - Easing.share(RECOVERY_RATE, seconds));
        delta.set(wanted).add(push).sub(chest);
        eye.set(chest);
        for (int slide = 0; slide < 2 && advance(eye); slide++) {
            delta.scl(1 - hit.fraction);
            float lost = -delta.dot(hit.normal);
            delta.mulAdd(hit.normal, lost);
            delta.y += hit.isSide() ? lost * CLIMB : 0;
        }
        // The slide may have gone round a corner, out of sight of the hero.
        delta.set(eye).sub(chest);
        advance(eye.set(chest));
        for (Vector3 axis : AXES) {
            makeRoom(eye, axis);
        }
        push.set(eye).sub(wanted);
    }

    private void makeRoom(Vector3 eye, Vector3 axis) {
        float shift = shortfall(eye, axis, -1) - shortfall(eye, axis, 1);
        delta.set(axis).scl(shift);
        advance(eye);
    }

    private float shortfall(Vector3 eye, Vector3 axis, float sign) {
        sweep(eye, delta.set(axis).scl(sign * (ROOM - RADIUS)));
        return (1 - hit.fraction) * (ROOM - RADIUS);
    }

    private boolean advance(Vector3 eye) {
        boolean blocked = sweep(eye, delta);
        eye.mulAdd(delta, hit.fraction);
        return blocked;
    }

    private boolean sweep(Vector3 eye, Vector3 way) {
        return world.sweep(base.set(eye).sub(0, RADIUS, 0), RADIUS, 2 * RADIUS, way, Blockers.SIGHT, hit);
    }
}
