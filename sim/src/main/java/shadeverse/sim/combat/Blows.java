package shadeverse.sim.combat;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Tool;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.robots.Robots;

/** What a hit does to a robot: it glances off a guard or opens it, hurts, and staggers or throws. */
final class Blows {
    /** A push this hard takes a light robot off its feet. */
    private static final float THROWS_FROM = 9;

    /** One that is beaten flies off at least this fast before it bursts. */
    private static final float LAST_FLIGHT = 13;

    private static final int WEBBED_TICKS = 3 * Ticks.PER_SECOND;

    /** A companion's blows count for this much, and leave the last one to a player who has hit the robot this lately. */
    private static final float COMPANION_SHARE = 0.5f;

    private static final int CLAIM_TICKS = 6 * Ticks.PER_SECOND;
    private static final float LEFT_STANDING = 0.25f;

    /** For each player but one who is this near, a robot takes this share more beating. */
    private static final float PARTY_METRES = 60;

    private static final float TOUGHER = 0.15f;
    private static final float BOSS_TOUGHER = 0.6f;

    /** One hit. The caller fills it in. */
    static final class Blow {
        Tool tool = Tool.FIST;
        float damage;
        float push;
        float lift;
        int hitStop;

        /** A level unit vector. */
        final Vector3 along = new Vector3();

        final Vector3 point = new Vector3();

        Blow set(Tool with, CombatTuning.Timing timing) {
            tool = with;
            damage = timing.damage();
            push = timing.push();
            lift = timing.lift();
            hitStop = timing.hitStop();
            return this;
        }

        /** Aims it from a place at the near side of a robot. */
        Blow from(Vector3 source, Robot robot) {
            Level.direction(along.set(robot.position).sub(source), robot.facing, along);
            point.set(robot.position).mulAdd(along, -robot.kind.radius());
            point.y =
                    MathUtils.clamp(source.y, robot.position.y + 0.3f, robot.position.y + 0.85f * robot.kind.height());
            return this;
        }
    }

    private final Fray fray;

    /** For each robot, the tick until which a player has a claim on it. */
    private final int[] claimedUntil;

    Blows(Fray fray) {
        this.fray = fray;
        claimedUntil = new int[fray.robots.length];
    }

    static boolean canBeHit(Robot robot) {
        return robot.present() && robot.health > 0;
    }

    boolean claimed(Robot robot) {
        return robot.kind.isBoss() || claimedUntil[robot.id] > fray.tick;
    }

    /** Returns whether it got past the guard. */
    boolean land(HeroState hero, Robot robot, Blow blow) {
        if (!hero.companion) {
            claimedUntil[robot.id] = fray.tick + CLAIM_TICKS;
        }
        if (!robot.doing.engaged()) {
            robot.begin(Doing.SURROUND);
            robot.foe = hero.id;
        }
        boolean opens = robot.currentPhase().openedBy().contains(blow.tool)
                && !(robot.kind.isBoss() && (hero.companion || robot.wary));
        if (robot.guarded() && !opens) {
            fray.events.report(Event.Kind.CLANK, hero.id, blow.point, blow.damage);
            return false;
        }
        if (opens && (robot.guarded() || !robot.kind.isBoss())) {
            open(hero, robot);
        }
        robot.frozenTicks = blow.hitStop;
        robot.hitBy = hero.id;
        robot.unhitTicks = 0;
        robot.hitAlong.set(blow.along);
        if (blow.tool == Tool.SHOT || blow.tool == Tool.SHOCK) {
            robot.webbedTicks = Math.max(WEBBED_TICKS, robot.openTicks);
        }
        wound(hero, robot, blow.damage / toughness(robot));
        fray.events.report(Event.Kind.HIT, hero.id, blow.point, blow.damage);
        if (robot.kind.build() == RobotKind.Build.LIGHT) {
            knock(robot, blow);
        }
        return true;
    }

    private float toughness(Robot robot) {
        int others = Math.max(0, fray.playersWithin(robot.position, PARTY_METRES) - 1);
        return 1 + others * (robot.kind.isBoss() ? BOSS_TOUGHER : TOUGHER);
    }

    private void open(HeroState hero, Robot robot) {
        if (robot.guarded()) {
            fray.events.report(Event.Kind.GUARD_BROKEN, hero.id, robot.position, robot.kind.height());
        }
        robot.openTicks = robot.kind.openTicks();
        if (robot.kind.isBoss()) {
            robot.begin(Doing.STUNNED);
            robot.wary = true;
            robot.velocity.scl(0.2f);
        }
    }

    /** No blow carries over into the next phase, which starts with the guard up. */
    private void wound(HeroState hero, Robot robot, float damage) {
        int phases = robot.kind.phases().size();
        float phaseEnd = robot.kind.health() * (phases - 1 - robot.phase) / phases;
        float least = hero.companion && claimed(robot) ? Math.min(robot.health, phaseEnd + LEFT_STANDING) : phaseEnd;
        robot.health = Math.max(least, robot.health - damage * (hero.companion ? COMPANION_SHARE : 1));
        if (robot.health == phaseEnd && robot.phase + 1 < phases) {
            robot.phase++;
            robot.openTicks = 0;
            robot.webbedTicks = 0;
            robot.begin(Doing.NOTICE);
            fray.events.report(Event.Kind.PHASE, robot.id, robot.position, robot.kind.height());
        } else if (robot.health == 0 && robot.kind.isBoss()) {
            robot.begin(Doing.STUNNED);
            robot.openTicks = Robots.THROES_TICKS;
        }
    }

    private static void knock(Robot robot, Blow blow) {
        boolean beaten = robot.health <= 0;
        boolean hanging = robot.launched;
        if (blow.lift != 0 || blow.push >= THROWS_FROM || beaten || !robot.grounded) {
            robot.begin(Doing.TUMBLE);
            robot.plunging = blow.lift < 0;
            robot.launched = !beaten && (blow.tool == Tool.LAUNCHER || (hanging && blow.lift == 0));
            boolean last = beaten && blow.lift == 0;
            robot.velocity.set(blow.along).scl(last ? Math.max(blow.push, LAST_FLIGHT) : blow.push);
            robot.velocity.y = blow.lift != 0 ? blow.lift : last ? LAST_FLIGHT * 0.8f : blow.push / 2;
            robot.grounded = false;
        } else {
            robot.begin(Doing.STAGGER);
            robot.velocity.set(blow.along).scl(blow.push);
        }
        robot.facing.set(blow.along).scl(-1);
    }
}
