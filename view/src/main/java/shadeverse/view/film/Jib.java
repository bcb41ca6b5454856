package shadeverse.view.film;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;
import shadeverse.view.camera.Camera;

/** An arm that holds the camera at a bearing, a pitch and a distance from a subject. Angles are degrees. */
public final class Jib {
    /** How far the eye keeps from a wall or the ground. The lens reaches {@link Camera#NEAR} ahead of it. */
    private static final float CLEARANCE = 0.3f;

    /** The compass bearing from the subject to the camera. */
    public float bearing;

    /** Positive is above the subject. */
    public float pitch;

    public float distance;

    private final Vector3 arm = new Vector3();
    private final Vector3 base = new Vector3();
    private final Hit hit = new Hit();

    /** Puts the camera's eye at the end of the arm, or short of a building or the ground that is in its way. */
    public void hold(Camera camera, Vector3 subject, World world) {
        double round = Math.toRadians(bearing);
        double tilt = Math.toRadians(pitch);
        float level = (float) Math.cos(tilt);
        arm.set(level * (float) Math.sin(round), (float) Math.sin(tilt), -level * (float) Math.cos(round));
        base.set(subject).y -= CLEARANCE;
        world.sweep(base, CLEARANCE, 2 * CLEARANCE, arm.scl(distance), Blockers.STRUCTURE, hit);
        camera.eye.set(subject).mulAdd(arm, hit.fraction);
    }
}
