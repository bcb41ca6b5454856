package shadeverse.game.party;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.net.lobby.Spot;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;
import shadeverse.view.camera.Camera;

/** Between the world and the picture: where a point shows, and what the camera is pointed at. */
public final class Sighting {
    /** Places are in steps of this share of the picture's width and height. */
    public static final int STEPS = 2000;

    private static final float PING_REACH = 400;
    private static final float PING_IN_THE_SKY = 90;

    /** How far toward the picture's sides, and its top and bottom, a marker that keeps to the picture goes. */
    private static final float SIDE = 0.88f;

    private static final float END = 0.62f;

    public int x;
    public int y;

    private final Vector3 toward = new Vector3();

    /** Says whether the point is in the picture. With {@code keep} it always is, at the edge if need be. */
    public boolean find(Vector3 point, Camera camera, boolean keep) {
        float ahead = toward.set(point).sub(camera.eye).dot(camera.forward);
        float right = toward.dot(camera.right) / camera.halfWidth;
        float up = ahead > 0 ? toward.dot(camera.up) / camera.halfHeight : ahead;
        float depth = Math.max(ahead, Camera.NEAR);
        if (keep) {
            depth = Math.max(depth, Math.max(Math.abs(right) / SIDE, Math.abs(up) / END));
        }
        x = (int) (STEPS * (1 + right / depth) / 2);
        y = (int) (STEPS * (1 - up / depth) / 2);
        return keep || (ahead > Camera.NEAR && Math.abs(right) < depth && Math.abs(up) < depth);
    }

    /** Lifts it above any of the others that it would cover, as a label so many steps wide and tall. */
    public void standClearOf(List<Sighting> others, int width, int height) {
        for (int i = 0; i < others.size(); i++) {
            Sighting other = others.get(i);
            if (Math.abs(other.x - x) < width && Math.abs(other.y - y) < height) {
                y = other.y - height;
                i = -1;
            }
        }
    }

    /** The first thing in the middle of the picture that lies beyond the hero. */
    public static Spot aimedAt(Camera camera, Vector3 hero, World world) {
        Vector3 from = new Vector3(camera.eye).mulAdd(camera.forward, camera.eye.dst(hero));
        Hit hit = new Hit();
        boolean met = world.ray(from, new Vector3(camera.forward).scl(PING_REACH), Blockers.SIGHT, hit);
        from.mulAdd(camera.forward, met ? hit.fraction * PING_REACH : PING_IN_THE_SKY);
        return new Spot(from.x, from.y, from.z);
    }
}
