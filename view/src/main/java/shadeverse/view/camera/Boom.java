package shadeverse.view.camera;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Solid;
import shadeverse.sim.world.World;

/**
 * Keeps the eye out of walls. It starts inside the hero and only ever moves by sweeping, so it is always in free air. A
 * wall that it meets pushes it along; a corner that hides the hero is hurried round, not cut to.
 */
final class Boom {
    /** Smaller than the hero, so that a sweep from his chest never starts inside anything. */
    private static final float RADIUS = 0.25f;

    /** Room for the corners of the near plane, at the widest lens on a phone. */
    private static final float ROOM = 0.75f;

    // How quickly the eye gives way to an obstacle, and how quickly it goes back, per second.
    private static final float GIVING_RATE = 14;
    private static final float RECOVERY_RATE = 3.5f;

    /** If the eye has not found its way round by then, it cuts. */
    private static final float LONGEST_HIDDEN_SECONDS = 0.45f;

    /** With its back to a wall the eye climbs this share of the distance that it lost, and looks down on the hero. */
    private static final float CLIMB = 0.45f;

    /** To look over something low, it rises this far, and need only see his head, which is so far above his chest. */
    private static final float PEER = 1.1f;

    private static final float TO_HEAD = 0.43f;

    private static final Vector3[] AXES = {Vector3.X, Vector3.Z, Vector3.Y};

    private final World world;
    private final Hit hit = new Hit();
    private final Vector3 push = new Vector3();
    private final Vector3 delta = new Vector3();
    private final Vector3 base = new Vector3();
    private final Vector3 eye = new Vector3();
    private final Vector3 clear = new Vector3();
    private final Vector3 needed = new Vector3();
    private final Vector3 chest = new Vector3();
    private final Vector3 wanted = new Vector3();
    private float lift;
    private float hiddenSeconds = Float.POSITIVE_INFINITY;

    Boom(World world) {
        this.world = world;
    }

    void reset() {
        lift = 0;
        hiddenSeconds = Float.POSITIVE_INFINITY;
    }

    /**
     * Moves the eye as near to a place as the walls allow. The vector is reused.
     *
     * @param peering whether it should rise to look over a railing or a car, rather than come in front of it
     */
    Vector3 reach(Vector3 hero, Vector3 place, boolean peering, float seconds) {
        boolean hurdle = peering && barred(hero, place, 0) && !barred(hero, place, 1);
        lift = Easing.towards(lift, hurdle ? 1 : 0, hurdle ? GIVING_RATE : RECOVERY_RATE, seconds);
        chest.set(hero).y += hurdle ? TO_HEAD : TO_HEAD * lift;
        wanted.set(place).y += PEER * lift;
        findClearView();
        if (hiddenSeconds > LONGEST_HIDDEN_SECONDS) {
            eye.set(clear);
        } else {
            needed.set(clear).sub(wanted);
            boolean giving = hiddenSeconds > 0 || needed.len2() > push.len2();
            push.lerp(needed, Easing.share(giving ? GIVING_RATE : RECOVERY_RATE, seconds));
            slide(eye, needed.set(wanted).add(push), 0);
        }
        for (Vector3 axis : AXES) {
            makeRoom(axis);
        }
        push.set(eye).sub(wanted);
        boolean hidden = world.ray(chest, delta.set(eye).sub(chest), Blockers.SIGHT, hit);
        hiddenSeconds = hidden && hiddenSeconds <= LONGEST_HIDDEN_SECONDS ? hiddenSeconds + seconds : 0;
        return eye;
    }

    /** Poles do not stop the eye, or it would be for ever bumping down a street. */
    boolean behindAPole() {
        return world.ray(chest, delta.set(eye).sub(chest), Blockers.BODY, hit) && hit.kind == Solid.Kind.POLE;
    }

    private boolean barred(Vector3 hero, Vector3 place, float lifted) {
        chest.set(hero).y += TO_HEAD * lifted;
        return sweep(chest, delta.set(place).add(0, PEER * lifted, 0).sub(chest));
    }

    private void findClearView() {
        slide(clear.set(chest), wanted, CLIMB);
        // The slide may have gone round a corner, out of sight of the hero.
        delta.set(clear).sub(chest);
        advance(clear.set(chest));
    }

    private void slide(Vector3 point, Vector3 to, float climb) {
        delta.set(to).sub(point);
        for (int slide = 0; slide < 3 && advance(point); slide++) {
            delta.scl(1 - hit.fraction);
            float lost = -delta.dot(hit.normal);
            delta.mulAdd(hit.normal, lost);
            delta.y += hit.isSide() ? lost * climb : 0;
        }
    }

    private void makeRoom(Vector3 axis) {
        float shift = shortfall(axis, -1) - shortfall(axis, 1);
        delta.set(axis).scl(shift);
        advance(eye);
    }

    private float shortfall(Vector3 axis, float sign) {
        sweep(eye, delta.set(axis).scl(sign * (ROOM - RADIUS)));
        return (1 - hit.fraction) * (ROOM - RADIUS);
    }

    private boolean advance(Vector3 point) {
        boolean blocked = sweep(point, delta);
        point.mulAdd(delta, hit.fraction);
        return blocked;
    }

    private boolean sweep(Vector3 point, Vector3 way) {
        return world.sweep(base.set(point).sub(0, RADIUS, 0), RADIUS, 2 * RADIUS, way, Blockers.SIGHT, hit);
    }
}
