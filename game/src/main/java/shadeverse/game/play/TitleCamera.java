package shadeverse.game.play;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.world.Place;
import shadeverse.view.camera.Camera;

/** The title's slow shot past the hero toward the sunset, and the glide from it into the chase camera. */
public final class TitleCamera {
    private static final float GLIDE_SECONDS = 1.4f;
    private static final float DRIFT_SECONDS = 40;

    /** Where the camera stands, as a bearing from the hero's back, and how far it drifts to each side. */
    private static final float ORBIT_DEGREES = 10;

    private static final float DRIFT_DEGREES = 6;
    private static final float DISTANCE = 4.2f;
    private static final float HEIGHT = 1.5f;

    /** Looking to his left leaves that side of the picture to the name. */
    private static final float ASIDE_DEGREES = -8;

    private static final float PITCH_DEGREES = 2;
    private static final float FOV_DEGREES = 48;

    private final Place place;
    private final boolean still;
    private final Vector3 eye = new Vector3();
    private float driftPhase;

    /** 1 on the title, 0 once the chase camera has taken over. */
    private float share = 1;

    /** A {@code still} camera neither drifts nor glides, for players who ask for reduced motion. */
    public TitleCamera(Place place, boolean still) {
        this.place = place;
        this.still = still;
    }

    /** Moves a camera that the chase has just aimed toward the title's shot. */
    public void blend(Camera camera, boolean onTitle, float frameSeconds) {
        if (!onTitle) {
            share = still ? 0 : Math.max(0, share - frameSeconds / GLIDE_SECONDS);
        }
        if (share == 0) {
            return;
        }
        if (!still) {
            driftPhase = (driftPhase + MathUtils.PI2 * frameSeconds / DRIFT_SECONDS) % MathUtils.PI2;
        }
        float bearing = place.heading() + ORBIT_DEGREES + DRIFT_DEGREES * (float) Math.sin(driftPhase);
        double radians = Math.toRadians(bearing);
        eye.set(-(float) Math.sin(radians), 0, (float) Math.cos(radians)).scl(DISTANCE);
        eye.add(place.x(), place.y() + HEIGHT, place.z());

        float weight = Interpolation.smoother.apply(share);
        camera.eye.lerp(eye, weight);
        camera.heading = MathUtils.lerpAngleDeg(camera.heading, bearing + ASIDE_DEGREES, weight);
        camera.pitch = MathUtils.lerp(camera.pitch, PITCH_DEGREES, weight);
        camera.roll = MathUtils.lerp(camera.roll, 0, weight);
        camera.fov = MathUtils.lerp(camera.fov, FOV_DEGREES, weight);
    }
}
