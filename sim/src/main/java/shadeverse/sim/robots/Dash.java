package shadeverse.sim.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.move.Level;
import shadeverse.sim.world.Blockers;

/** A flight on jets to a robot's goal: up until the way is clear, over, and down. */
final class Dash {
    private static final float BOSS_SPEED = 36;
    private static final float HOP_SPEED = 9;
    private static final float LOOK_AHEAD = 9;
    private static final float ARRIVED = 2;

    /** It flies this much higher than its goal for each metre still to go, up to a limit. */
    private static final float ARC = 0.3f;

    private static final float HIGHEST_ARC = 14;
    private static final int LONGEST_HOP = 4 * Ticks.PER_SECOND;
    private static final int LONGEST_DASH = 12 * Ticks.PER_SECOND;

    private final Fray fray;
    private final Vector3 way = new Vector3();
    private final Vector3 ahead = new Vector3();

    Dash(Fray fray) {
        this.fray = fray;
    }

    /** Sets its wish, and returns whether the flight is over. */
    boolean steer(Robot robot) {
        RobotKind kind = robot.kind;
        float speed = robot.haste > 0 ? robot.haste : kind.isBoss() ? BOSS_SPEED : HOP_SPEED;
        float left = Level.length(way.set(robot.goal).sub(robot.position));
        float climb = way.y + Math.min(HIGHEST_ARC, ARC * left) + (left > ARRIVED ? 1 : 0);
        Level.direction(way, robot.facing, way);
        boolean barred = left > ARRIVED && sweep(robot, ahead.set(way).scl(Math.min(left, LOOK_AHEAD)));
        if (barred && sweep(robot, ahead.set(0, 2, 0))) {
            // Under a ceiling too, so it backs out to one side.
            robot.wish.set(Level.right(way, ahead)).sub(way).scl(speed / 3);
        } else if (barred) {
            robot.wish.set(0, speed, 0);
        } else {
            robot.wish.set(way).scl(Math.min(speed, 2 * left)).y = MathUtils.clamp(3 * climb, -speed, speed);
        }
        return (left < ARRIVED && (climb > -ARRIVED || robot.grounded))
                || robot.ticks > (kind.isBoss() ? LONGEST_DASH : LONGEST_HOP);
    }

    private boolean sweep(Robot robot, Vector3 along) {
        return fray.world.sweep(
                robot.position, robot.kind.radius(), robot.kind.height(), along, Blockers.BODY, fray.hit);
    }
}
