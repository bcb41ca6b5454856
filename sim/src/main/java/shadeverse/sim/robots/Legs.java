package shadeverse.sim.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.Solid;

/** Carries a robot toward the velocity that it wishes for: on foot, afloat, on its jets or thrown. */
final class Legs {
    private static final int MOST_SLIDES = 3;
    private static final float STEP_HEIGHT = 0.5f;
    private static final float GRAVITY = 38;

    /** A launched robot hangs near the top of its flight. */
    private static final float HANG_GRAVITY = 9;

    private static final float HANG_SPEED = 3.5f;
    private static final float GRIP = 32;
    private static final float JET_GRIP = 45;
    private static final float BOAT_GRIP = 7;
    private static final float TURN = 0.16f;
    private static final float BOAT_TURN = 0.035f;
    private static final float FASTEST_FALL = 55;
    private static final float CAR_THROW = 12;

    /** Up to this speed, a robot on open ground trusts the map. */
    private static final float FREE_SPEED = 6;

    private final Fray fray;
    private final Vector3 delta = new Vector3();
    private final Vector3 base = new Vector3();

    Legs(Fray fray) {
        this.fray = fray;
    }

    static void turnToward(Robot robot, Vector3 direction, float mostRadians) {
        Level.rotate(robot.facing, MathUtils.clamp(Level.angle(robot.facing, direction), -mostRadians, mostRadians))
                .nor();
    }

    static boolean flies(Robot robot) {
        return switch (robot.doing) {
            case DASH, SNARED -> true;
            case TUMBLE, FALLEN, STUNNED -> false;
            default ->
                robot.currentPhase().altitude() > 0 || (robot.kind.isBoss() && robot.floor < 0 && !robot.grounded);
        };
    }

    void move(Robot robot) {
        if (robot.kind.moves() == Layer.WATER) {
            sail(robot);
        } else if (flies(robot)) {
            delta.set(robot.wish)
                    .sub(robot.velocity)
                    .limit(JET_GRIP * Ticks.SECONDS * (robot.doing == Doing.SNARED ? 6 : 1));
            robot.velocity.add(delta);
            fly(robot);
        } else if (robot.grounded && robot.velocity.y <= 0) {
            walk(robot);
        } else {
            boolean hanging = robot.launched && Math.abs(robot.velocity.y) < HANG_SPEED;
            robot.velocity.y =
                    Math.max(-FASTEST_FALL, robot.velocity.y - (hanging ? HANG_GRAVITY : GRAVITY) * Ticks.SECONDS);
            fly(robot);
        }
    }

    /** Faces its foe in a fight, and otherwise the way that it goes. */
    void face(Robot robot) {
        if (robot.kind.moves() == Layer.WATER || robot.doing == Doing.PATROL) {
            if (!robot.wish.isZero()) {
                turnToward(robot, robot.wish, robot.kind.moves() == Layer.WATER ? BOAT_TURN : TURN / 2);
            }
        } else {
            turnToward(robot, delta.set(fray.heroes.get(robot.foe).position).sub(robot.position), TURN);
        }
    }

    /** Whenever it thinks: finds whether it can walk until it next does with no sweep, and otherwise minds the traffic. */
    void lookAbout(Robot robot) {
        RobotKind kind = robot.kind;
        Vector3 at = robot.position;
        float reach = kind.radius() + FREE_SPEED * Mind.THINK_TICKS * Ticks.SECONDS;
        boolean free = robot.grounded
                && at.y == robot.street
                && at.y + kind.height() < Layer.GROUND.top
                && fray.map.open(at.x, at.z, reach)
                && !fray.world.trafficNear(at, 2 * reach, kind.height(), Mind.THINK_TICKS);
        robot.freeUntil = free ? fray.tick + Mind.THINK_TICKS : 0;
        if (!free) {
            meetTraffic(robot);
        }
    }

    /** A vehicle that has run into it throws it aside. */
    private void meetTraffic(Robot robot) {
        RobotKind kind = robot.kind;
        if (fray.world.expel(robot.position, kind.radius(), kind.height(), fray.hit)
                && kind.build() == RobotKind.Build.LIGHT
                && fray.hit.normal.y == 0) {
            robot.begin(Doing.TUMBLE);
            robot.hitAlong.set(fray.hit.normal);
            robot.velocity
                    .set(fray.hit.normal)
                    .add(Level.right(fray.hit.normal, delta))
                    .scl(CAR_THROW / 2)
                    .y = CAR_THROW;
            fray.events.report(Event.Kind.CLANK, FightState.NOBODY, robot.middle(delta), 0);
        }
    }

    private void sail(Robot robot) {
        Vector3 velocity = robot.velocity;
        Level.approach(velocity, robot.facing, Math.max(0, Level.dot(robot.wish, robot.facing)), BOAT_GRIP);
        // Each way apart, so that it slides along a quay.
        int size = robot.kind.footprint();
        Vector3 at = robot.position;
        base.set(at).mulAdd(velocity, Ticks.SECONDS);
        at.x = fray.map.fits(Layer.WATER, size, base.x, at.z) ? base.x : at.x;
        at.z = fray.map.fits(Layer.WATER, size, at.x, base.z) ? base.z : at.z;
        robot.floor = fray.world.waterHeight(robot.position.x, robot.position.z, fray.tick);
        robot.position.y = robot.floor;
    }

    private void walk(Robot robot) {
        Vector3 velocity = robot.velocity;
        velocity.y = 0;
        Level.approach(velocity, robot.wish, 1, GRIP);
        if (fray.tick < robot.freeUntil && velocity.len2() < FREE_SPEED * FREE_SPEED) {
            robot.position.mulAdd(velocity, Ticks.SECONDS);
        } else if (!velocity.isZero() || (fray.tick + robot.id) % Mind.THINK_TICKS == 0) {
            robot.freeUntil = 0;
            feelTheWay(robot);
        }
    }

    private void feelTheWay(Robot robot) {
        RobotKind kind = robot.kind;
        // Its box is cut off below the knee, so that it steps up kerbs.
        base.set(robot.position).y += STEP_HEIGHT;
        slide(robot, base, kind.height() - STEP_HEIGHT);
        robot.velocity.y = 0;
        robot.grounded =
                fray.world.sweep(base, kind.radius(), 0, delta.set(0, -2 * STEP_HEIGHT, 0), Blockers.BODY, fray.hit);
        base.y -= robot.grounded ? 2 * STEP_HEIGHT * fray.hit.fraction : STEP_HEIGHT;
        boolean onStreet = robot.grounded && fray.hit.kind == Solid.Kind.GROUND && base.y < STEP_HEIGHT;
        float rise = base.y - robot.position.y;
        if (rise > 0.01f && bumpsItsHead(robot, rise)) {
            robot.grounded = true;
        } else {
            robot.position.set(base);
            robot.floor = robot.grounded ? base.y : robot.floor;
            robot.street = onStreet ? base.y : Float.NaN;
        }
    }

    private boolean bumpsItsHead(Robot robot, float rise) {
        base.y -= rise;
        boolean bumps = fray.world.sweep(
                base, robot.kind.radius(), robot.kind.height(), delta.set(0, rise, 0), Blockers.BODY, fray.hit);
        base.y += rise;
        return bumps;
    }

    private void fly(Robot robot) {
        robot.grounded = slide(robot, robot.position, robot.kind.height());
        if (robot.grounded) {
            robot.velocity.y = Math.min(0, robot.velocity.y);
            robot.floor = robot.position.y;
        }
    }

    /** Moves a box for a tick at the robot's velocity, along what it meets. Returns whether any of that was a floor. */
    private boolean slide(Robot robot, Vector3 feet, float height) {
        boolean metFloor = false;
        float seconds = Ticks.SECONDS;
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            if (!fray.world.advance(
                    feet, robot.kind.radius(), height, delta.set(robot.velocity).scl(seconds), fray.hit)) {
                break;
            }
            seconds *= 1 - fray.hit.fraction;
            metFloor |= fray.hit.isFloor();
            Hit.slide(robot.velocity, fray.hit.normal);
        }
        return metFloor;
    }
}
