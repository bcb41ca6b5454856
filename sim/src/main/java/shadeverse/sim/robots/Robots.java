package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.path.Layer;

/** Plays a tick of every robot. */
public final class Robots {
    public static final int STAGGER_TICKS = 26;
    public static final int FALLEN_TICKS = 54;
    public static final int THROES_TICKS = 66;

    /** What the ground does to a robot that is driven into it. */
    private static final float CRASH_DAMAGE = 1.25f;

    /** A patrol that is further than this from every hero stands still. */
    private static final float ASLEEP = 75;

    /** That is looked at once in this many ticks, a power of two. */
    private static final int WAKING_TICKS = 16;

    private static final float DROWNED = 1;

    public final Bolts bolts;
    private final Fray fray;
    private final Elbows elbows;
    private final Turns turns;
    private final Mind squad;
    private final Mind boss;
    private final Legs legs;
    private final Weapons weapons;
    private final Garrison garrison;
    private final Vector3 point = new Vector3();

    public Robots(Fray fray, Wounds wounds) {
        this.fray = fray;
        bolts = new Bolts(fray, wounds);
        elbows = new Elbows(fray.robots);
        turns = new Turns(fray);
        Wayfinding ways = new Wayfinding(fray);
        squad = new SquadMind(fray, ways, elbows, turns);
        boss = new BossMind(fray, ways, elbows);
        legs = new Legs(fray);
        weapons = new Weapons(fray, wounds, bolts);
        garrison = new Garrison(fray);
    }

    /** Puts the robots in the world, round the first hero. */
    public void muster() {
        garrison.muster();
    }

    /** Finds who is astir in this tick. All the others cost nothing more. */
    public void callRoll() {
        fray.knockedOut.clear();
        int count = 0;
        for (Robot robot : fray.robots) {
            if (!robot.present()) {
                robot.ticks = Math.min(robot.ticks + 1, FightState.LONG_AGO);
                continue;
            }
            if (robot.doing.engaged()) {
                robot.asleep = false;
            } else if (((fray.tick + robot.id) & (WAKING_TICKS - 1)) == 0) {
                robot.asleep = fray.nearestHero(robot.position).position.dst2(robot.position) > ASLEEP * ASLEEP;
                robot.before.set(robot.position);
                robot.velocity.scl(robot.asleep ? 0 : 1);
            }
            if (!robot.asleep) {
                fray.astir[count++] = robot;
            }
        }
        fray.astirCount = count;
    }

    public @Nullable Robot summon(String kind, Vector3 point) {
        return garrison.summon(kind, point);
    }

    public void step() {
        garrison.step();
        elbows.sort(fray.astir, fray.astirCount);
        turns.count();
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            robot.before.set(robot.position);
            if (robot.frozenTicks > 0) {
                robot.frozenTicks--;
            } else if (robot.health <= 0 && robot.kind.isBoss() && robot.openTicks > 0) {
                shudder(robot);
            } else if (robot.health <= 0 && robot.doing != Doing.TUMBLE) {
                knockOut(robot);
            } else {
                play(robot);
                robot.dropNegativeZeros();
            }
        }
        bolts.step();
    }

    private void play(Robot robot) {
        robot.ticks++;
        robot.unhitTicks = Math.min(robot.unhitTicks + 1, FightState.LONG_AGO);
        robot.openTicks = Math.max(0, robot.openTicks - 1);
        robot.webbedTicks = Math.max(0, robot.webbedTicks - 1);
        if ((fray.tick + robot.id) % Mind.THINK_TICKS == 0) {
            if (robot.kind.moves() != Layer.WATER) {
                legs.lookAbout(robot);
            }
            if (!robot.grounded && robot.kind.moves() != Layer.WATER) {
                robot.floor = fray.floorUnder(robot.position, robot.kind.radius());
            }
            (robot.kind.isBoss() ? boss : squad).think(robot);
        }
        act(robot);
        legs.move(robot);
        if (robot.position.y < StreetGrid.SEA_LEVEL - DROWNED && robot.kind.moves() != Layer.WATER) {
            meetWater(robot);
        }
    }

    private void act(Robot robot) {
        switch (robot.doing) {
            case ATTACK -> {
                if (robot.attack == null || weapons.play(robot, robot.attack)) {
                    robot.wary = false;
                    resume(robot, robot.kind.restTicks() + fray.random.nextInt(robot.kind.restTicks() / 2 + 1));
                }
            }
            case STAGGER -> resumeIf(robot.ticks >= STAGGER_TICKS, robot);
            case FALLEN -> resumeIf(robot.ticks >= FALLEN_TICKS, robot);
            case STUNNED -> resumeIf(robot.openTicks == 0, robot);
            case TUMBLE -> tumble(robot);
            case PATROL, NOTICE, SURROUND, CLOSE_IN, DASH -> legs.face(robot);
            case AWAY, WAITING, SNARED -> {}
        }
    }

    /** A beaten boss stands and spits sparks, faster and faster, before it bursts. */
    private void shudder(Robot boss) {
        boss.ticks++;
        boss.openTicks--;
        boss.velocity.setZero();
        if (boss.openTicks % (3 + boss.openTicks / 12) == 0) {
            float radius = 1.2f * boss.kind.radius();
            boss.middle(point)
                    .add(radius * fray.signed(), 0.45f * boss.kind.height() * fray.signed(), radius * fray.signed());
            fray.events.report(Event.Kind.BOLT_POP, FightState.NOBODY, point, 0);
        }
    }

    /** One that has been beaten bursts in mid air, unless it is being driven into the ground. */
    private void tumble(Robot robot) {
        boolean down = robot.grounded && robot.ticks > 1;
        if (down && robot.plunging) {
            robot.health -= CRASH_DAMAGE;
            fray.events.report(Event.Kind.CRASH, robot.hitBy, robot.position, robot.kind.height());
        }
        if (robot.health <= 0 && (down || (!robot.plunging && robot.ticks > 14))) {
            knockOut(robot);
        } else if (robot.kind.moves() == Layer.AIR && !robot.plunging && (down || robot.ticks > STAGGER_TICKS)) {
            resume(robot, robot.kind.restTicks() / 2);
        } else if (down) {
            robot.begin(Doing.FALLEN);
        }
    }

    private void meetWater(Robot robot) {
        if (robot.kind.isBoss()) {
            robot.openTicks = 0;
            robot.begin(Doing.DASH);
            robot.velocity.y = Math.max(robot.velocity.y, 6);
        } else {
            knockOut(robot);
        }
    }

    private void resumeIf(boolean over, Robot robot) {
        if (over) {
            resume(robot, robot.kind.restTicks() / 3);
        }
    }

    private static void resume(Robot robot, int restTicks) {
        robot.begin(Doing.SURROUND);
        robot.restTicks = restTicks;
    }

    private void knockOut(Robot robot) {
        robot.health = 0;
        robot.begin(Doing.AWAY);
        fray.events.report(Event.Kind.KNOCK_OUT, robot.hitBy, robot.middle(point), robot.kind.height());
        fray.knockedOut.add(robot);
    }
}
