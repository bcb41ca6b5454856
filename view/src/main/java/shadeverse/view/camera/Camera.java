package shadeverse.view.camera;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;

/** A viewpoint. Set the eye and the angles, which are degrees; {@link #update} derives the rest. */
public final class Camera {
    /** With 24-bit depth this separates surfaces 1 cm apart at 250 m. */
    public static final float NEAR = 0.35f;

    public static final float FAR = 6000;

    public final Vector3 eye = new Vector3();
    public float heading;

    /** Positive looks up. */
    public float pitch;

    /** Positive leans the camera's top to the right. */
    public float roll;

    /** The vertical field of view. */
    public float fov = 62;

    public final Vector3 forward = new Vector3();
    public final Vector3 right = new Vector3();
    public final Vector3 up = new Vector3();
    public final Matrix4 viewProjection = new Matrix4();

    /** Half the picture's width and height, one metre from the eye. */
    public float halfWidth;

    public float halfHeight;

    public void update(float aspect) {
        // MathUtils' tables are too coarse here: a slow turn would step.
        double yaw = Math.toRadians(heading);
        double tilt = Math.toRadians(pitch);
        float level = (float) Math.cos(tilt);
        forward.set((float) Math.sin(yaw) * level, (float) Math.sin(tilt), (float) -Math.cos(yaw) * level);
        right.set((float) Math.cos(yaw), 0, (float) Math.sin(yaw));
        up.set(right).crs(forward);
        float lean = roll * MathUtils.degreesToRadians;
        right.scl((float) Math.cos(lean)).mulAdd(up, (float) -Math.sin(lean));
        up.set(right).crs(forward);
        halfHeight = (float) Math.tan(Math.toRadians(fov) / 2);
        halfWidth = halfHeight * aspect;

        setRow(0, right, 1 / halfWidth, 0);
        setRow(1, up, 1 / halfHeight, 0);
        setRow(2, forward, (FAR + NEAR) / (FAR - NEAR), -2 * FAR * NEAR / (FAR - NEAR));
        setRow(3, forward, 1, 0);
    }

    /** Makes one clip coordinate the scaled distance from the eye along an axis, plus an offset. */
    private void setRow(int row, Vector3 axis, float scale, float offset) {
        float[] columns = viewProjection.val;
        columns[row] = axis.x * scale;
        columns[row + 4] = axis.y * scale;
        columns[row + 8] = axis.z * scale;
        columns[row + 12] = offset - axis.dot(eye) * scale;
    }
}
