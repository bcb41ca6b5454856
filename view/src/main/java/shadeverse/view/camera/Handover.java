package shadeverse.view.camera;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;

/** Carries the camera from one hero to the other, starting and ending at rest. */
final class Handover {
    private static final float LEAST_SECONDS = 0.4f;
    private static final float SECONDS_PER_METRE = 0.02f;

    /** Across a wider gap it cuts, since the way is seldom clear. */
    private static final float WIDEST = 45;

    private final Vector3 gap = new Vector3();
    private float left;

    void reset() {
        left = 0;
    }

    /** The point that is followed has jumped by this much. */
    void begin(Vector3 jump) {
        gap.scl(share()).sub(jump);
        left = gap.len() < WIDEST ? 1 : 0;
    }

    void advance(float seconds) {
        left = Math.max(0, left - seconds / (LEAST_SECONDS + SECONDS_PER_METRE * gap.len()));
    }

    /** Moves a point back by what is left of the way. */
    Vector3 delay(Vector3 point) {
        return point.mulAdd(gap, share());
    }

    private float share() {
        return Ramps.smooth(0, 1, left);
    }
}
