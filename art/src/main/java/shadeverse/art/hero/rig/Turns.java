package shadeverse.art.hero.rig;

import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** Rotations for posing. Each changes and returns its first argument. Quaternion's own allocate in the browser. */
public final class Turns {
    private Turns() {}

    /** Turns further, in the turn's own frame, by a pose's pitch, yaw and roll. */
    public static Quaternion tilt(Quaternion turn, float pitch, float yaw, float roll) {
        spin(turn, Vector3.Y, -yaw);
        spin(turn, Vector3.X, -pitch);
        return spin(turn, Vector3.Z, -roll);
    }

    /** Tips over by the shortest way, so that what pointed at the sky points along a unit vector. */
    public static Quaternion lean(Quaternion turn, Vector3 up) {
        return turn.mulLeft(up.z, 0, -up.x, 1 + up.y).nor();
    }

    /** Goes a share of the shorter way to {@code goal}. */
    public static Quaternion mix(Quaternion turn, Quaternion goal, float share) {
        float part = turn.dot(goal) < 0 ? -share : share;
        return turn.mul(1 - share)
                .add(goal.x * part, goal.y * part, goal.z * part, goal.w * part)
                .nor();
    }

    static Quaternion spin(Quaternion turn, Vector3 axis, float degrees) {
        if (degrees == 0) {
            return turn;
        }
        float sin = Ease.sin(degrees / 720);
        return turn.mul(axis.x * sin, axis.y * sin, axis.z * sin, Ease.cos(degrees / 720));
    }
}
