package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.life.Mover;
import shadeverse.sim.life.Spot;

/**
 * One walker's escape from a fight: he runs whichever way along his path leads away from it, and cowers at a safe
 * distance until it is over. It only changes the pace of his clock, so he never leaves the path or meets an obstacle.
 */
final class Flight {
    /** He runs until he is this far off, and up to so much further, so that no two stop together. */
    static final float SAFE = 19;

    private static final float SPREAD = 9;

    /** He comes no nearer than this much more. */
    private static final float WARY = 3;

    /** In times his walking pace, and how quickly that changes, per second. */
    private static final float RUN = 3.8f;

    private static final float HASTE = 9;
    private static final float HALF_TURNS_A_SECOND = 4;
    private static final float RUNNING_FLINCH = 0.55f;

    /** A longer gap between two looks at him is time spent out of sight, or a cut. */
    private static final float LONGEST_GLANCE = 0.5f;

    private final float safe;
    private double lastSeen;

    /** How far his clock is ahead of the world's. */
    private double lead;

    private float pace = 1;
    private float fear;

    /** From 0, when he faces along his path, to 1 when he faces back. */
    private float about;

    private int away;

    /** His nerve is from 0 to 1. */
    Flight(float nerve) {
        safe = SAFE + SPREAD * (1 - nerve);
    }

    /** Finds him at the world's time, given where there is a fight. */
    void locate(Mover walk, Startle startle, double seconds, @Nullable Vector3 fight, Spot out) {
        float elapsed = (float) (seconds - lastSeen);
        lastSeen = seconds;
        if (elapsed < 0 || elapsed > LONGEST_GLANCE) {
            elapsed = 0;
        }
        lead += (pace - 1) * elapsed;
        startle.locate(walk, seconds, lead, out);
        if (fight != null || pace != 1 || about > 0 || fear > 0) {
            react(fight, out, elapsed);
            out.turnAbout(about);
            out.flinch(Math.max(out.effort, fear), 0, 0);
        }
    }

    private void react(@Nullable Vector3 fight, Spot at, float elapsed) {
        float metres = fight == null ? Float.POSITIVE_INFINITY : fight.dst(at.x, at.y, at.z);
        float outward = fight == null ? 0 : ((at.x - fight.x) * at.forwardX + (at.z - fight.z) * at.forwardZ) / metres;
        if (metres >= safe) {
            away = 0;
        } else if (away == 0 || away * outward < -0.5f) {
            away = outward < 0 ? -1 : 1;
        }
        boolean waits = metres < safe + WARY && outward < 0;
        pace = approach(pace, away != 0 ? away * RUN : waits ? 0 : 1, HASTE * elapsed);
        fear = approach(fear, away != 0 ? RUNNING_FLINCH : waits ? 0.8f : 0, 3 * elapsed);
        about = approach(about, pace < 0 ? 1 : 0, HALF_TURNS_A_SECOND * elapsed);
    }

    private static float approach(float value, float target, float most) {
        return Math.abs(target - value) <= most ? target : value + Math.signum(target - value) * most;
    }
}
