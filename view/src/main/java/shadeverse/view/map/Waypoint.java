package shadeverse.view.map;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.world.Solid;
import shadeverse.view.camera.Camera;

/** The point that the player has marked, and where in the picture it is. */
public final class Waypoint {
    public static final float ARRIVAL_METRES = 14;

    /** How far toward the picture's sides, and its top and bottom, the marker goes. */
    private static final float SIDE = 0.86f;

    private static final float END = 0.6f;

    public final Vector3 position = new Vector3();
    public boolean set;

    /** From -1 to 1, right and up. What is out of the picture is held at its edge. */
    public float right;

    public float up;
    public int metres;

    private final Vector3 toward = new Vector3();

    public void mark(float x, float y, float z) {
        position.set(x, y, z);
        set = true;
    }

    /** Marks the highest roof, ground or water at a point. */
    public void markOver(Realm realm, float x, float z) {
        float top = Math.max(StreetGrid.SEA_LEVEL, realm.terrain().height(x, z));
        for (Solid solid : realm.solids()) {
            if (solid.kind() != Solid.Kind.FOLIAGE && Plot.under(solid).contains(x, z)) {
                top = Math.max(top, solid.maxY());
            }
        }
        mark(x, top, z);
    }

    /** Clears it when the hero is over or under it, since a map has no heights. */
    public void follow(Vector3 hero, Camera camera) {
        metres = (int) Vector2.dst(hero.x, hero.z, position.x, position.z);
        set &= metres > ARRIVAL_METRES;
        float ahead = toward.set(position).sub(camera.eye).dot(camera.forward);
        right = toward.dot(camera.right) / camera.halfWidth;
        // What is behind goes round the sides to the bottom, as if the picture were the ground.
        up = ahead > 0 ? toward.dot(camera.up) / camera.halfHeight : ahead;
        float depth = Math.max(Math.max(ahead, 1e-3f), Math.max(Math.abs(right) / SIDE, Math.abs(up) / END));
        right /= depth;
        up /= depth;
    }
}
