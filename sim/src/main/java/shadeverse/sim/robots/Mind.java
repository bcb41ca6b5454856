package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.content.Attack;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;

/** Decides what a robot does next: it patrols, notices a hero, surrounds him with the others, and takes its turn. */
final class Mind {
    /** Robots think 20 times a second, and not all in the same tick. */
    static final int THINK_TICKS = 3;

    private static final int NOTICE_TICKS = 36;
    private static final int LONGEST_APPROACH = 3 * Ticks.PER_SECOND;
    private static final float PATROL_PACE = 0.4f;
    private static final float PATROL_RANGE = 18;
    private static final float CIRCLING_PACE = 0.45f;

    /** A robot that notices a hero tells all within this distance. It gives up at so many times its own range. */
    private static final float CALLS = 14;

    private static final float GIVES_UP = 2.2f;

    /** A boss takes to its jets for a hero who is further off than this, or this far above or below. */
    private static final float DASH_FROM = 30;

    private static final float DASH_RISE = 5;
    private static final float DASH_SHORT_BY = 11;

    /** It goes home from a hero who is this far outside its district. */
    private static final float LEASH = 90;

    private final Fray fray;
    private final Wayfinding ways;
    private final Dash dash;
    private final Elbows elbows;
    private final Vector3 way = new Vector3();
    private final Vector3 side = new Vector3();

    /** For each hero, how many robots have a turn at him. */
    private final IntArray attackers = new IntArray();

    private boolean bossRoused;

    Mind(Fray fray) {
        this.fray = fray;
        ways = new Wayfinding(fray);
        dash = new Dash(fray);
        elbows = new Elbows(fray.robots);
    }

    /** Takes stock, once a tick. */
    void survey() {
        elbows.sort();
        attackers.setSize(fray.heroes.size());
        Arrays.fill(attackers.items, 0);
        bossRoused = false;
        for (Robot robot : fray.robots) {
            attackers.incr(robot.foe, robot.doing.takesTurn() && !robot.kind.isBoss() ? 1 : 0);
            bossRoused |= robot.kind.isBoss() && robot.doing.engaged();
        }
    }

    void think(Robot robot) {
        robot.restTicks -= THINK_TICKS;
        switch (robot.doing) {
            case WAITING -> watch(robot);
            case PATROL -> patrol(robot);
            case NOTICE -> {
                if (robot.ticks > NOTICE_TICKS) {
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
            ways.hold(robot, robot.kind.isBoss() ? robot.floor : 0);
        }
    }

    private void watch(Robot robot) {
        robot.wish.setZero();
        ways.hold(robot, robot.floor);
        chooseFoe(robot);
        HeroState hero = fray.heroes.get(robot.foe);
        if (hero.position.dst(robot.position) < robot.kind.notices() && !hero.companion) {
            rouse(robot, hero.id);
        }
    }

    private void patrol(Robot robot) {
        HeroState hero = fray.nearestHero(robot.position);
        if (hero.position.dst(robot.position) < robot.kind.notices() && fray.inSight(hero, robot)) {
            rouse(robot, hero.id);
        } else if (robot.restTicks > 0) {
            robot.wish.setZero();
        } else if (ways.head(robot, PATROL_PACE * robot.kind.speed())) {
            ways.pickNearby(robot, robot.position, PATROL_RANGE * (robot.kind.moves() == Layer.WATER ? 3 : 1));
            robot.restTicks = fray.random.nextInt(2 * Ticks.PER_SECOND);
        }
    }

    private void rouse(Robot robot, int foe) {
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

    private void fight(Robot robot) {
        if (robot.doing == Doing.SURROUND) {
            chooseFoe(robot);
        }
        HeroState foe = fray.heroes.get(robot.foe);
        float metres = robot.position.dst(foe.position);
        Attack attack = robot.attack;
        if (robot.kind.isBoss() ? abandoned(robot, foe) : metres > GIVES_UP * robot.kind.notices()) {
            robot.begin(robot.kind.isBoss() ? Doing.AWAY : Doing.PATROL);
            robot.ticks = robot.kind.isBoss() ? robot.kind.returnTicks() : 0;
            robot.goal.set(robot.position);
        } else if (robot.doing == Doing.CLOSE_IN && attack != null) {
            closeIn(robot, foe, attack, metres);
        } else if (!takeTurn(robot, foe, metres)) {
            if (robot.kind.isBoss() && outOfReach(robot, foe)) {
                robot.begin(Doing.DASH);
            } else {
                surround(robot, foe);
            }
        }
    }

    /** Robots care more for a player than for a companion. */
    private void chooseFoe(Robot robot) {
        float best = Float.POSITIVE_INFINITY;
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            float cost = hero.position.dst(robot.position)
                    + (hero.companion ? (robot.kind.isBoss() ? 100 : 4) : 0)
                    + (hero.stance == Stance.DOWN ? 200 : 0);
            if (cost < best) {
                best = cost;
                robot.foe = i;
            }
        }
    }

    private static boolean abandoned(Robot boss, HeroState foe) {
        Plot plot = boss.district.plot();
        return Math.abs(foe.position.x - plot.centreX()) > plot.width() / 2 + LEASH
                || Math.abs(foe.position.z - plot.centreZ()) > plot.depth() / 2 + LEASH;
    }

    private static boolean outOfReach(Robot boss, HeroState foe) {
        return Vector2.dst(boss.position.x, boss.position.z, foe.position.x, foe.position.z) > DASH_FROM
                || Math.abs(foe.position.y - foe.clearance - boss.floor) > DASH_RISE;
    }

    /** Takes the next of its attacks that is not too long for the distance. A boss always has one of the turns. */
    private boolean takeTurn(Robot robot, HeroState foe, float metres) {
        int turns = fray.tuning.vitals().attackers() - (bossRoused ? 1 : 0);
        if (robot.restTicks > 0
                || foe.stance == Stance.DOWN
                || (!robot.kind.isBoss() && attackers.get(foe.id) >= turns)) {
            return false;
        }
        List<Attack> attacks = robot.currentPhase().attacks();
        for (int i = 0; i < attacks.size(); i++) {
            Attack attack = attacks.get((robot.turns + i) % attacks.size());
            float walk = Math.abs(foe.position.y - robot.position.y) < HeroState.HEIGHT
                    ? robot.kind.speed() * (robot.kind.isBoss() ? 0.3f : 1.5f)
                    : 0;
            if (metres >= attack.from() && metres < attack.to() + walk && fray.inSight(foe, robot)) {
                robot.turns += i + 1;
                robot.attack = attack;
                robot.begin(Doing.CLOSE_IN);
                attackers.incr(foe.id, robot.kind.isBoss() ? 0 : 1);
                return true;
            }
        }
        return false;
    }

    private void closeIn(Robot robot, HeroState foe, Attack attack, float metres) {
        if (metres < attack.to() * (attack.style() == Attack.Style.STOMP ? 0.8f : 1)) {
            robot.begin(Doing.ATTACK);
            fray.events.report(Event.Kind.TELEGRAPH, robot.id, robot.position, attack.windUp() * Ticks.SECONDS);
        } else if (robot.ticks > LONGEST_APPROACH) {
            robot.begin(Doing.SURROUND);
            robot.restTicks = robot.kind.restTicks() / 2;
        } else {
            robot.goal.set(foe.position);
            robot.planTicks = Math.min(robot.planTicks, 4 * THINK_TICKS);
            ways.head(robot, robot.kind.speed());
        }
    }

    /** Makes for its own side of a ring round the hero, and edges along that ring. */
    private void surround(Robot robot, HeroState foe) {
        RobotKind kind = robot.kind;
        float metres = Level.length(way.set(robot.position).sub(foe.position));
        Level.right(Level.direction(way, robot.facing, way), side).scl(robot.id % 2 == 0 ? 0.4f : -0.4f);
        float ring = kind.standOff() * (1 + robot.id % 3 * 0.15f);
        robot.goal.set(foe.position).mulAdd(way.add(side).nor(), ring);
        ways.head(robot, kind.speed() * (metres > 1.4f * ring ? 1 : CIRCLING_PACE));
    }

    private void fly(Robot robot) {
        HeroState foe = fray.heroes.get(robot.foe);
        if (robot.kind.isBoss()) {
            // Short of the hero if there is room on his roof, and otherwise right on top of him.
            float level = foe.position.y - foe.clearance;
            Level.direction(way.set(robot.position).sub(foe.position), robot.facing, way);
            robot.goal.set(foe.position).mulAdd(way, DASH_SHORT_BY).y = level + 2;
            if (!fray.inSight(foe, robot.goal) || fray.floorUnder(robot.goal, 0) < level - 2) {
                robot.goal.set(foe.position).mulAdd(way, 2 * robot.kind.radius());
            }
            robot.goal.y = level + robot.currentPhase().altitude();
        }
        if (dash.steer(robot) || (robot.kind.isBoss() && abandoned(robot, foe))) {
            robot.begin(Doing.SURROUND);
            robot.velocity.scl(0.2f);
        }
    }
}
