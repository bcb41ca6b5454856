package shadeverse.sim.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;
import shadeverse.sim.path.PathFinder;

/** Steers a robot toward its goal along the grid, and on its jets where the grid is no help. */
final class Wayfinding {
    private static final float AT_CORNER = 0.7f;
    private static final int PLAN_EVERY = 45;

    /** A robot that has not got this far in this long is trapped. */
    private static final float HEADWAY = 0.8f;

    private static final int PATIENCE_TICKS = 2 * Ticks.PER_SECOND;
    private static final float EDGE = 5;
    private static final float CLIMB = 4;

    private final Fray fray;
    private final PathFinder finder;
    private final Vector3 way = new Vector3();

    Wayfinding(Fray fray) {
        this.fray = fray;
        finder = new PathFinder(fray.map);
    }

    /** Sets its wish, and returns whether it has got as near its goal as it can. */
    boolean head(Robot robot, float speed) {
        RobotKind kind = robot.kind;
        robot.planTicks -= Mind.THINK_TICKS;
        if (robot.floor > Layer.GROUND_TOP || (kind.isBoss() && kind.moves() == Layer.AIR)) {
            way.set(robot.goal);
        } else {
            if (robot.planTicks <= 0) {
                robot.planTicks = PLAN_EVERY + robot.id % 7 * Mind.THINK_TICKS;
                finder.find(kind.moves(), kind.footprint(), robot.position, robot.goal, robot.trail);
            }
            float near = kind.moves() == Layer.WATER ? 4 * AT_CORNER : AT_CORNER;
            while (!robot.trail.finished()
                    && Vector2.dst(robot.trail.x(), robot.trail.z(), robot.position.x, robot.position.z) < near) {
                robot.trail.pass();
            }
            way.set(
                    robot.trail.finished() ? robot.position.x : robot.trail.x(),
                    0,
                    robot.trail.finished() ? robot.position.z : robot.trail.z());
        }
        float left = Level.length(way.sub(robot.position));
        boolean there = left < AT_CORNER;
        Level.direction(way, Vector3.Zero, robot.wish).scl(there ? 0 : speed);
        return there;
    }

    /** A flier also keeps to its height. */
    void hold(Robot robot, float over) {
        if (Legs.flies(robot)) {
            float altitude = Math.max(robot.currentPhase().altitude(), 0.5f);
            robot.wish.y = MathUtils.clamp(2 * (over + altitude - robot.position.y), -CLIMB, CLIMB);
        }
    }

    /** Takes the part of a wish that would leave the robot's map, as a shove from a neighbour might. */
    void keepOnMap(Robot robot) {
        RobotKind kind = robot.kind;
        way.set(robot.position).mulAdd(robot.wish, 0.2f);
        if (!kind.isBoss()
                && !fray.map.fits(kind.moves(), kind.footprint(), way.x, way.z)
                && fray.map.fits(kind.moves(), kind.footprint(), robot.position.x, robot.position.z)
                && kind.moves() == Layer.GROUND
                && fray.floorUnder(way.add(0, 0.5f, 0), 0) < robot.position.y - 1) {
            robot.wish.scl(0, 1, 0);
        }
    }

    /** Whether it has wanted to move for a while, and has not; or stands where its map has no way out. */
    boolean trapped(Robot robot) {
        RobotKind kind = robot.kind;
        boolean trying = Level.length(robot.wish) > 0.5f
                || robot.trail.enclosed()
                || (!kind.isBoss()
                        && robot.trail.finished()
                        && !fray.map.fits(kind.moves(), kind.footprint(), robot.position.x, robot.position.z));
        boolean moved = robot.position.dst2(robot.headway) > HEADWAY * HEADWAY;
        robot.escapes = moved ? 0 : robot.escapes;
        if (!trying || moved) {
            robot.headway.set(robot.position);
            robot.stalledTicks = 0;
        }
        robot.stalledTicks += Mind.THINK_TICKS;
        return robot.stalledTicks > PATIENCE_TICKS;
    }

    /** Sets its goal to a free place in its district, within about a distance but not at its feet, and returns whether it found one. */
    boolean pickNearby(Robot robot, Vector3 around, float metres) {
        Plot plot = robot.district.plot();
        for (int attempt = 0; attempt < 12; attempt++) {
            way.x = MathUtils.clamp(around.x + metres * fray.signed(), plot.minX() + EDGE, plot.maxX() - EDGE);
            way.z = MathUtils.clamp(around.z + metres * fray.signed(), plot.minZ() + EDGE, plot.maxZ() - EDGE);
            if (way.dst(around.x, way.y, around.z) > metres / 2
                    && fray.map.fits(robot.kind.moves(), robot.kind.footprint(), way.x, way.z)) {
                robot.goal.set(way.x, 0, way.z);
                robot.planTicks = 0;
                return true;
            }
        }
        return false;
    }
}
