package shadeverse.game.play;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Place;
import shadeverse.view.camera.Camera;

/**
 * The title's picture: the heroes ride the wind high over the avenue, toward the sunset, while the camera drifts about
 * them. Play starts at that very spot, so Shadow drops into the street as the camera glides round behind him.
 */
public final class TitleShot {
    private static final float ALTITUDE = 104;
    private static final float WIND_SPEED = 12;

    /** Where the camera hangs: degrees round from straight behind him, metres off, and metres above his feet. */
    private static final float ORBIT_DEGREES = 8;

    private static final float DISTANCE = 4.9f;
    private static final float HEIGHT = 1.65f;

    /** Looking to his left leaves that side of the picture to the name. */
    private static final float ASIDE_DEGREES = -17;

    private static final float PITCH_DEGREES = -5;
    private static final float FOV_DEGREES = 50;

    /** On a screen narrower than this shape, the camera backs off to keep both wings in the picture. */
    private static final float FRAMED_FOR = 16f / 9;

    private static final float GHOST_AHEAD = 4.4f;
    private static final float GHOST_RIGHT = 2.5f;
    private static final float GHOST_UP = 2.05f;

    private static final float DRIFT_DEGREES = 5;
    private static final float DRIFT_SECONDS = 36;
    private static final float GLIDE_SECONDS = 1.3f;

    private final Place place;
    private boolean still;
    private final HeroState glider = new HeroState();
    private final Vector3 eye = new Vector3();
    private float driftPhase;

    /** 1 on the title, 0 once the chase camera has taken over. */
    private float share = 1;

    /** A {@code still} camera neither drifts nor glides, for players who ask for reduced motion. */
    public TitleShot(Place place, boolean still) {
        this.place = place;
        this.still = still;
        glider.enter(Stance.GLIDE);
        glider.facing.set(MathUtils.sinDeg(place.heading()), 0, -MathUtils.cosDeg(place.heading()));
        glider.velocity.set(glider.facing).scl(WIND_SPEED);
        glider.clearance = ALTITUDE;
    }

    public void holdStill(boolean wanted) {
        still = wanted;
    }

    /** Where the game opens when the URL names no place. */
    public static Place above(Place street) {
        return new Place("sky", street.x(), street.y() + ALTITUDE, street.z(), street.heading(), street.pitch());
    }

    /** A hero as the title shows one, in a state that the next call reuses and the rules never see. */
    public HeroState glider(Vector3 feet) {
        glider.position.set(feet);
        return glider;
    }

    /** Where Ghost glides: ahead of him, above his right wing. */
    public Vector3 beside() {
        Vector3 facing = glider.facing;
        return new Vector3(place.x(), place.y() + GHOST_UP, place.z())
                .mulAdd(facing, GHOST_AHEAD)
                .add(-facing.z * GHOST_RIGHT, 0, facing.x * GHOST_RIGHT);
    }

    /** Moves a camera that the chase has just aimed toward the title's view of the hero, whose feet are given. */
    public void blend(Camera camera, Vector3 feet, boolean onTitle, float frameSeconds) {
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
        // The picture's shape is the last frame's; before the first there is none.
        float narrowing = camera.halfHeight > 0 ? Math.min(1, camera.halfWidth / camera.halfHeight / FRAMED_FOR) : 1;
        float distance = DISTANCE / narrowing;
        eye.set(-distance * (float) Math.sin(radians), HEIGHT, distance * (float) Math.cos(radians));

        float weight = Interpolation.smoother.apply(share);
        camera.eye.lerp(eye.add(feet), weight);
        camera.heading = MathUtils.lerpAngleDeg(camera.heading, bearing + ASIDE_DEGREES * narrowing, weight);
        camera.pitch = MathUtils.lerp(camera.pitch, PITCH_DEGREES, weight);
        camera.roll = MathUtils.lerp(camera.roll, 0, weight);
        camera.fov = MathUtils.lerp(camera.fov, FOV_DEGREES, weight);
    }
}
