package shadeverse.view.film;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.view.camera.Camera;

/** Turns a camera to a subject, and decides how large it is and where in the picture. */
public final class Lens {
    private static final float HALF_FILM_WIDTH = 18;

    /** The focal length, as on a camera whose film is 36 mm wide. */
    public float millimetres = 24;

    /** Where the subject goes: 0 is the middle of the picture, and 1 its right or top edge. */
    public float right;

    public float up;

    /** Degrees that the camera's top leans to the right. */
    public float roll;

    /** Sets all of the camera but its eye, for a picture {@code aspect} times as wide as it is tall. */
    public void aim(Camera camera, Vector3 subject, float aspect) {
        float east = subject.x - camera.eye.x;
        float south = subject.z - camera.eye.z;
        float halfWidth = HALF_FILM_WIDTH / millimetres;
        float halfHeight = halfWidth / aspect;
        double rise = Math.atan2(subject.y - camera.eye.y, Vector2.len(east, south));
        camera.heading = (float) Math.toDegrees(Math.atan2(east, -south) - Math.atan(right * halfWidth));
        camera.pitch = (float) Math.toDegrees(rise - Math.atan(up * halfHeight));
        camera.roll = roll;
        camera.fov = (float) Math.toDegrees(2 * Math.atan(halfHeight));
    }
}
