package shadeverse.view.camera;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;
import shadeverse.sim.event.Event;

/** Jolts the view at a blow. It only turns the camera, so it can never put the eye in a wall. */
public final class Shake {
    private static final float MOST_DEGREES = 1.6f;
    private static final float LAG_SECONDS = 0.085f;

    /** A blow on the ground or a burst this far off is no longer felt. */
    private static final float FELT_METRES = 35;

    private float degrees;
    private float age;

    /** Takes any event, and is moved by those that the played hero would feel. */
    public void on(Event event, int player, Vector3 eye) {
        float own = event.source() == player ? 1 : 0;
        float near = Ramps.smooth(FELT_METRES, 0, eye.dst(event.x(), event.y(), event.z()));
        float jolt = switch (event.kind()) {
            case HIT -> own * (0.3f + 0.25f * Math.min(2, event.amount()));
            case CLANK -> own * 0.2f;
            case HURT -> own * (0.5f + 0.03f * event.amount());
            case SLAM -> own * MOST_DEGREES;
            case SHOCK, CRASH, GUARD_BROKEN -> own * near * 1.2f;
            case BLAST -> own * near;
            case KNOCK_OUT -> near * Math.min(MOST_DEGREES, 0.5f * event.amount());
            case STOMP, PHASE -> near * Math.min(MOST_DEGREES, 0.2f * event.amount());
            default -> 0;
        };
        if (jolt > degrees) {
            degrees = Math.min(MOST_DEGREES, jolt);
            age = 0;
        }
    }

    /** Adds to a camera that has just been aimed. The first frame of a jolt is its strongest. */
    public void apply(Camera camera, float seconds) {
        if (degrees > 0.01f) {
            camera.pitch -= degrees * Ease.cos(13 * age);
            camera.heading += 0.6f * degrees * Ease.sin(17 * age);
            camera.roll += 0.7f * degrees * Ease.sin(9 * age);
            degrees *= 1 - Ease.toward(LAG_SECONDS, seconds);
            age += seconds;
        }
    }
}
