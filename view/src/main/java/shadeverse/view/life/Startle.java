package shadeverse.view.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ramps;
import shadeverse.sim.life.Mover;
import shadeverse.sim.life.Spot;

/**
 * One walker's fright at a landing: he stops short, turns and shields his head, then hurries until he is back where he
 * would have been. It only holds back his clock, so he never leaves his path and his feet never slide.
 */
final class Startle {
    static final float RADIUS = 9;

    private static final float SPREAD_SPEED = 30;
    private static final float FROZEN_SECONDS = 1.1f;
    private static final float HURRY_SECONDS = 5;
    private static final float FLINCH_SECONDS = 0.14f;
    private static final float RECOVERY_SECONDS = 0.55f;

    private double stopped = Double.NEGATIVE_INFINITY;
    private double flinched = Double.NEGATIVE_INFINITY;
    private float towardX;
    private float towardZ;

    /** Someone who is still catching up flinches again, but does not stop again. */
    void notice(Vector3 landing, Spot walker, double seconds) {
        float metres = landing.dst(walker.x, walker.y, walker.z);
        if (metres < RADIUS && seconds - flinched > FROZEN_SECONDS + RECOVERY_SECONDS) {
            flinched = seconds + metres / SPREAD_SPEED;
            stopped = seconds - stopped > FROZEN_SECONDS + HURRY_SECONDS ? flinched : stopped;
            towardX = (landing.x - walker.x) / Math.max(metres, 0.1f);
            towardZ = (landing.z - walker.z) / Math.max(metres, 0.1f);
        }
    }

    /** His own clock leads the world's by so many seconds. */
    void locate(Mover walk, double seconds, double lead, Spot out) {
        if (seconds - flinched > FROZEN_SECONDS + HURRY_SECONDS) {
            walk.locate(seconds + lead, out);
            return;
        }
        float since = (float) (seconds - stopped);
        float behind = MathUtils.clamp(since, 0, FROZEN_SECONDS)
                * Ramps.smooth(0, 1, 1 - (since - FROZEN_SECONDS) / HURRY_SECONDS);
        walk.locate(seconds + lead - behind, out);
        float age = (float) (seconds - flinched);
        out.flinch(
                Ramps.smooth(0, 1, age / FLINCH_SECONDS)
                        * Ramps.smooth(0, 1, (FROZEN_SECONDS + 0.3f - age) / RECOVERY_SECONDS),
                towardX,
                towardZ);
    }
}
