package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import shadeverse.view.camera.Camera;

/** The four sides of what a camera sees. */
public final class Frustum {
    private final Vector3[] inward = {new Vector3(), new Vector3(), new Vector3(), new Vector3()};
    private final Vector3 eye = new Vector3();

    public void set(Camera camera) {
        eye.set(camera.eye);
        inward[0].set(camera.right).mulAdd(camera.forward, camera.halfWidth);
        inward[1].set(camera.right).scl(-1).mulAdd(camera.forward, camera.halfWidth);
        inward[2].set(camera.up).mulAdd(camera.forward, camera.halfHeight);
        inward[3].set(camera.up).scl(-1).mulAdd(camera.forward, camera.halfHeight);
    }

    public boolean touches(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        for (Vector3 side : inward) {
            float deepest = side.x * ((side.x > 0 ? maxX : minX) - eye.x)
                    + side.y * ((side.y > 0 ? maxY : minY) - eye.y)
                    + side.z * ((side.z > 0 ? maxZ : minZ) - eye.z);
            if (deepest < 0) {
                return false;
            }
        }
        return true;
    }
}
