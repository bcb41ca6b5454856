package shadeverse.art.hero.motion;

import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.art.hero.rig.Pose;
import shadeverse.sim.Ramps;

/** One foot in a fight. It stays where it stands while the pose or the hero moves on, then lifts and steps after them. */
final class Footwork {
    /** Metres behind at which it steps, at which it comes down, and beyond which it is dragged. */
    private static final float SLACK = 0.16f;

    private static final float ARRIVED = 0.06f;
    private static final float FURTHEST = 0.24f;
    private static final float STEP_HEIGHT = 0.1f;
    private static final float STEP_LAG = 0.022f;

    private final int side;
    private final Vector3 wanted = new Vector3();
    private final Vector3 before = new Vector3();

    /** From where the pose wants it to where it is, along the world's axes. */
    private final Vector3 behind = new Vector3();

    private final Vector3 applied = new Vector3();
    private final Quaternion unturn = new Quaternion();
    private boolean stepping;
    private float lift;

    Footwork(int side) {
        this.side = side;
    }

    /** Moves the pose's foot to where it stands, if the move {@code grips} the floor. */
    void place(Pose pose, Motion motion, boolean grips, float size) {
        before.set(wanted);
        boolean down = pose.ankle(side, wanted).y < 0.24f && grips;
        wanted.scl(size, 0, size).mul(pose.turn);
        if (down) {
            behind.add(before).sub(wanted).mulAdd(motion.state.velocity, -motion.seconds).y = 0;
        }
        float gap = behind.limit(FURTHEST).len();
        stepping = !down || gap > (stepping ? ARRIVED : SLACK);
        float share = Ease.toward(STEP_LAG, motion.seconds);
        behind.scl(stepping ? 1 - share : 1);
        lift += ((stepping && down ? STEP_HEIGHT * Ramps.smooth(0, SLACK, gap) : 0) - lift) * share;
        applied.set(behind).mul(unturn.set(pose.turn).conjugate()).scl(1 / size).y += lift;
        shift(pose, 1);
    }

    /** Gives the pose its own foot back, so that the next move does not blend from a foot that is moved twice. */
    void restore(Pose pose) {
        shift(pose, -1);
    }

    private void shift(Pose pose, int way) {
        pose.leg(side, way * side * applied.x, way * applied.y, -way * applied.z, 0);
    }
}
