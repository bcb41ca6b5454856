package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;

/** What every robot decides alike: it notices a hero, takes its place round him, and closes in to attack. */
abstract sealed class Mind permits SquadMind, BossMind {
    /** Robots think 20 times a second, and not all in the same tick. */
    static final int THINK_TICKS = 3;

    /** A robot that circles makes for a point this many radians on. */
    static final float CIRCLING = 0.38f;

    private static final int NOTICE_TICKS = 36;
    private static final int LONGEST_APPROACH = 3 * Ticks.PER_SECOND;

    /** A robot that notices a hero tells all within this distance. */
    private static final float CALLS = 14;

    final Fray fray;
    final Wayfinding ways;
    final Dash dash;
    final Vector3 way = new Vector3();

    private final Elbows elbows;

    Mind(Fray fray, Wayfinding ways, Elbows elbows) {
        this.fray = fray;
        this.ways = ways;
        this.elbows = elbows;
        dash = new Dash(fray);
    }

    /** What it does until it is in a fight. */
    abstract void idle(Robot robot);

    abstract void fight(Robot robot);

    abstract void fly(Robot robot);

    /** From its foe to the point that it closes in on. */
    Vector3 detour(Robot robot, HeroState foe) {
        return Vector3.Zero;
    }

    /** The height from which it counts its altitude. */
    abstract float datum(Robot robot);

    final void think(Robot robot) {
        robot.restTicks -= THINK_TICKS;
        switch (robot.doing) {
            case WAITING, PATROL -> idle(robot);
            case NOTICE -> {
                // A new phase opens with a longer roar, which gives the hero time to stand back.
                if (robot.ticks > NOTICE_TICKS * (1 + Math.min(1, robot.phase))) {
                    robot.begin(Doing.SURROUND);
                }
            }
            case SURROUND, CLOSE_IN -> fight(robot);
            case DASH -> fly(robot);
            default -> {}
        }
        if (robot.doing == Doing.PATROL || robot.doing == Doing.SURROUND || robot.doing == Doing.CLOSE_IN) {
            keepMoving(robot);
        }
    }

    private void keepMoving(Robot robot) {
        if (ways.trapped(robot)) {
            boolean freed = ways.pickNearby(
                    robot,
                    robot.position,
                    (robot.floor > Layer.GROUND_TOP ? 30 : 7) + Math.min(3 * robot.escapes++, 30));
            if (freed && robot.kind.moves() != Layer.WATER) {
                robot.goal.y = robot.currentPhase().altitude();
                robot.begin(Doing.DASH);
            }
            robot.stalledTicks = freed ? 0 : robot.stalledTicks;
        } else {
            elbows.makeRoom(robot);
            ways.keepOnMap(robot);
            ways.hold(robot, datum(robot));
        }
    }

    final void rouse(Robot robot, int foe) {
        notice(robot, foe);
        for (Robot other : fray.robots) {
            if (other.doing == Doing.PATROL && other.position.dst2(robot.position) < CALLS * CALLS) {
                notice(other, foe);
            }
        }
    }

    private void notice(Robot robot, int foe) {
        robot.begin(Doing.NOTICE);
        robot.foe = foe;
        robot.restTicks = NOTICE_TICKS + fray.random.nextInt(robot.kind.restTicks() + 1);
        fray.events.report(Event.Kind.NOTICE, robot.id, robot.position, robot.kind.height());
    }

    /** The nearest hero who is on his feet, where a companion counts as so many metres further off. */
    final HeroState chooseFoe(Robot robot, float companionMetres) {
        float best = Float.POSITIVE_INFINITY;
        for (int i = 0; i < fray.heroes.size() && robot.doing != Doing.CLOSE_IN; i++) {
            HeroState hero = fray.heroes.get(i);
            float cost = hero.position.dst(robot.position)
                    + (hero.companion ? companionMetres : 0)
                    + (hero.stance == Stance.DOWN ? 200 : 0);
            if (cost < best) {
                best = cost;
                robot.foe = i;
            }
        }
        return fray.heroes.get(robot.foe);
    }

    /** Takes the next of its attacks that it can get in range for in so many seconds. Returns whether there is one. */
    final boolean chooseAttack(Robot robot, HeroState foe, float walkSeconds) {
        if (robot.restTicks > 0 || foe.stance == Stance.DOWN) {
            return false;
        }
        float metres = robot.position.dst(foe.position);
        float walk =
                Math.abs(foe.position.y - robot.position.y) < HeroState.HEIGHT ? robot.kind.speed() * walkSeconds : 0;
        List<Attack> attacks = robot.currentPhase().attacks();
        for (int i = 0; i < attacks.size(); i++) {
            Attack attack = attacks.get((robot.turns + i) % attacks.size());
            if (metres >= attack.from() && metres < attack.to() + walk && fray.inSight(foe, robot)) {
                robot.turns += i + 1;
                robot.attack = attack;
                robot.begin(Doing.CLOSE_IN);
                return true;
            }
        }
        return false;
    }

    final void closeIn(Robot robot, HeroState foe) {
        Attack attack = robot.attack;
        if (attack == null || robot.ticks > LONGEST_APPROACH) {
            robot.begin(Doing.SURROUND);
            robot.restTicks = robot.kind.restTicks() / 2;
        } else if (robot.position.dst(foe.position) < attack.to() * (attack.style() == Attack.Style.STOMP ? 0.8f : 1)) {
            robot.begin(Doing.ATTACK);
            fray.events.report(Event.Kind.TELEGRAPH, robot.id, robot.position, attack.windUp() * Ticks.SECONDS);
        } else {
            robot.goal.set(foe.position).add(detour(robot, foe));
            robot.planTicks = Math.min(robot.planTicks, 4 * THINK_TICKS);
            ways.head(robot, robot.kind.speed());
        }
    }

    /** Makes for a ring round the hero, and at a share of its speed for a point so many radians along it. */
    final void surround(Robot robot, HeroState foe, float ring, float pace, float lead) {
        RobotKind kind = robot.kind;
        float metres = Level.length(way.set(robot.position).sub(foe.position));
        Level.rotate(Level.direction(way, robot.facing, way), robot.clockwise ? lead : -lead);
        robot.goal.set(foe.position).mulAdd(way, ring);
        ways.head(robot, kind.speed() * (metres > 1.4f * ring ? 1 : pace));
    }

    static void land(Robot robot) {
        robot.begin(Doing.SURROUND);
        robot.velocity.scl(0.2f);
    }
}
