package shadeverse.game.film.script;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

/** A robot's part in a scene. It keeps to its mark or its march until it is struck or cued, and then fights by itself. */
public final class Extra implements Subject {
    final String kind;
    final Place mark;

    private final int id;
    private Doing bearing = Doing.SURROUND;
    private float pace;
    private float strength = 1;
    private String attack = "";
    private double attackAt = Double.POSITIVE_INFINITY;

    Extra(int id, String kind, Place mark) {
        this.id = id;
        this.kind = kind;
        this.mark = mark;
    }

    /** Walks straight ahead at this many metres a second, with its guard down. */
    public Extra marches(double speed) {
        pace = (float) speed;
        bearing = Doing.PATROL;
        return this;
    }

    /** Enters with this share of its health, which also sets a boss's phase. */
    public Extra worn(double share) {
        strength = (float) share;
        return this;
    }

    /** Starts one of its attacks, by its name in {@code robots.json}, on the nearer hero. */
    public Extra attacks(double at, String name) {
        attackAt = at;
        attack = name;
        return this;
    }

    @Override
    public Vector3 locate(Room room, Vector3 out) {
        return robot(room).middle(out);
    }

    void enter(Room room) {
        Robot robot = robot(room);
        Fray fray = room.combat().fray;
        int phases = robot.kind.phases().size();
        robot.begin(bearing);
        robot.health = strength * robot.kind.health();
        robot.phase = (int) ((1 - strength) * phases);
        robot.floor = fray.floorUnder(robot.position.set(mark.x(), mark.y() + 1, mark.z()), robot.kind.radius());
        robot.grounded = robot.currentPhase().altitude() == 0;
        robot.position.y = robot.floor + robot.currentPhase().altitude() + 0.01f;
        robot.before.set(robot.position);
        robot.goal.set(robot.position);
        robot.facing.set(MathUtils.sinDeg(mark.heading()), 0, -MathUtils.cosDeg(mark.heading()));
        robot.foe = fray.nearestHero(robot.position).id;
    }

    /** Before a tick. A frozen robot is one that the rules pass over, which leaves it to {@link #follow}. */
    void hold(Room room) {
        robot(room).frozenTicks = 1;
    }

    /** After a tick in which it was held. Returns whether it is still under direction. */
    boolean follow(Room room, double seconds) {
        Robot robot = robot(room);
        if (robot.doing != bearing || robot.hitBy != FightState.NOBODY) {
            return false;
        }
        if (seconds >= attackAt) {
            robot.attack = attackOf(robot.kind);
            robot.foe = room.combat().fray.nearestHero(robot.position).id;
            robot.begin(Doing.CLOSE_IN);
            return false;
        }
        robot.ticks++;
        robot.position.mulAdd(robot.velocity.set(robot.facing).scl(pace), Ticks.SECONDS);
        return true;
    }

    private Attack attackOf(RobotKind robot) {
        for (RobotKind.Phase phase : robot.phases()) {
            for (Attack known : phase.attacks()) {
                if (known.name().equals(attack)) {
                    return known;
                }
            }
        }
        throw new IllegalArgumentException("the " + kind + " has no attack called " + attack);
    }

    private Robot robot(Room room) {
        return room.combat().fray.robots[id];
    }
}
