package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import shadeverse.view.camera.Camera;
import shadeverse.view.water.WaterConstants;

/** The four sides of what a camera sees. From under water it sees nothing in the air, and nothing far off. */
public final class Frustum {
    private final Vector3 left = new Vector3();
    private final Vector3 right = new Vector3();
    private final Vector3 bottom = new Vector3();
    private final Vector3 top = new Vector3();
    private final Vector3 eye = new Vector3();
    private boolean submerged;

    public void set(Camera camera) {
        eye.set(camera.eye);
        submerged = eye.y < WaterConstants.SUBMERGED;
        left.set(camera.right).mulAdd(camera.forward, camera.halfWidth);
        right.set(camera.right).scl(-1).mulAdd(camera.forward, camera.halfWidth);
        bottom.set(camera.up).mulAdd(camera.forward, camera.halfHeight);
        top.set(camera.up).scl(-1).mulAdd(camera.forward, camera.halfHeight);
    }

    public boolean touches(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float x = (minX + maxX) / 2 - eye.x;
        float y = (minY + maxY) / 2 - eye.y;
        float z = (minZ + maxZ) / 2 - eye.z;
        float halfX = (maxX - minX) / 2;
        float halfY = (maxY - minY) / 2;
        float halfZ = (maxZ - minZ) / 2;
        if (submerged
                && (minY > WaterConstants.HIGHEST_CREST
                        || Math.max(Math.abs(x) - halfX, Math.abs(z) - halfZ) > WaterConstants.UNDERWATER_SIGHT)) {
            return false;
        }
        return reaches(left, x, y, z, halfX, halfY, halfZ)
                && reaches(right, x, y, z, halfX, halfY, halfZ)
                && reaches(bottom, x, y, z, halfX, halfY, halfZ)
                && reaches(top, x, y, z, halfX, halfY, halfZ);
    }

    private static boolean reaches(Vector3 inward, float x, float y, float z, float halfX, float halfY, float halfZ) {
        float spread = Math.abs(inward.x) * halfX + Math.abs(inward.y) * halfY + Math.abs(inward.z) * halfZ;
        return inward.x * x + inward.y * y + inward.z * z + spread >= 0;
    }
}
