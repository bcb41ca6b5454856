package shadeverse.net.wire;

import java.util.List;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Attack;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Missile;
import shadeverse.sim.robots.Robot;

/** What is sent of a hero, a robot and a missile, and how finely. */
final class Bodies {
    private static final float SPEED = 0.5f;
    private static final float TURN = 1 / 48f;
    private static final float AIM = 1 / 512f;
    private static final float POINT = 1 / 16f;

    private final Stance[] stances = Stance.values();
    private final Strike[] strikes = Strike.values();
    private final JumpHold[] jumpHolds = JumpHold.values();
    private final Doing[] doings = Doing.values();
    private final Combat combat;
    private final int heroes;
    private final int robots;

    Bodies(Combat combat) {
        this.combat = combat;
        heroes = combat.fray.heroes.size();
        robots = combat.fray.robots.length;
    }

    /** Others get what the picture needs. The owner gets all that a step depends on. */
    void hero(Row row, HeroState hero) {
        row.place(hero.present(), hero.position);
        row.smooth(hero.velocity, SPEED);
        row.facing(hero.facing, TURN);
        hero.stance = row.choice(hero.stance, stances);
        hero.lastStance = row.choice(hero.lastStance, stances);
        hero.stanceTicks = row.count(hero.stanceTicks);
        hero.diving = row.flag(hero.diving);
        hero.floating = row.flag(hero.floating);
        hero.clearance = row.smooth(hero.clearance, 0.25f, 8);
        hero.secondsToLand = row.smooth(hero.secondsToLand, 1 / 16f, 1);
        hero.overWater = row.flag(hero.overWater);
        hero.depth = row.smooth(hero.depth, POINT, 4);
        hero.carrier = row.whole(hero.carrier);
        hero.webbed = row.flag(hero.webbed);
        row.held(hero.anchorPoint, 2 * POINT);
        row.held(hero.pivot, 1);
        hero.lineLength = row.held(hero.lineLength, 2);
        hero.lineTaut = row.flag(hero.lineTaut);
        hero.lineLoad = row.held(hero.lineLoad, 16);
        hero.lineHand = row.whole(hero.lineHand);
        row.direction(hero.wallNormal, TURN);
        row.held(hero.launch, SPEED);
        hero.pastCorner = row.flag(hero.pastCorner);
        fight(row, hero.fight);
        if (row.exact) {
            movement(row, hero);
            targeting(row, hero.fight);
        }
    }

    private void fight(Row row, FightState fight) {
        fight.health = row.held(fight.health, 1);
        fight.unhurtTicks = row.since(fight.unhurtTicks);
        fight.shotTicks = row.since(fight.shotTicks);
        fight.frozenTicks = row.count(fight.frozenTicks);
        fight.strike = row.choice(fight.strike, strikes);
        fight.strikeTicks = row.count(fight.strikeTicks);
        fight.chainTicks = row.count(fight.chainTicks);
        fight.chargeTicks = row.count(fight.chargeTicks);
        fight.connecting = row.flag(fight.connecting);
        fight.landed = row.flag(fight.landed);
        fight.shockReady = row.flag(fight.shockReady);
        fight.shockable = row.flag(fight.shockable);
        fight.target = row.id(fight.target, robots);
        fight.targetLaunched = row.flag(fight.targetLaunched);
        row.direction(fight.shotDirection, TURN);
    }

    private void movement(Row row, HeroState hero) {
        hero.anchor.body = row.whole(hero.anchor.body);
        row.held(hero.anchor.local, 0);
        row.held(hero.anchor.normal, 0);
        hero.seekingAnchor = row.flag(hero.seekingAnchor);
        hero.doubleJumpLeft = row.flag(hero.doubleJumpLeft);
        hero.jumpHold = row.choice(hero.jumpHold, jumpHolds);
        hero.graceTicks = row.count(hero.graceTicks);
        hero.jumpBufferTicks = row.count(hero.jumpBufferTicks);
        hero.flightCharge = row.smooth(hero.flightCharge, 0);
        hero.turningBack = row.flag(hero.turningBack);
        hero.barred = row.whole(hero.barred);
        hero.sheltered = row.flag(hero.sheltered);
    }

    private void targeting(Row row, FightState fight) {
        fight.safeTicks = row.count(fight.safeTicks);
        fight.lungeTicks = row.count(fight.lungeTicks);
        fight.repelled = row.flag(fight.repelled);
        fight.force = row.held(fight.force, 0);
        fight.swung = row.flag(fight.swung);
        fight.queued = row.flag(fight.queued);
        row.held(fight.targetPoint, 0);
        fight.targetRadius = row.held(fight.targetRadius, 0);
        fight.targetAloft = row.flag(fight.targetAloft);
        fight.shotTarget = row.id(fight.shotTarget, robots);
    }

    void robot(Row row, Robot robot) {
        row.place(robot.present(), robot.position);
        row.held(robot.velocity, SPEED);
        row.facing(robot.facing, TURN);
        robot.doing = row.choice(robot.doing, doings);
        robot.ticks = robot.present() ? row.count(robot.ticks) : row.since(robot.ticks);
        robot.health = row.held(robot.health, 1 / 4096f);
        robot.phase = Math.max(0, row.id(robot.phase, robot.kind.phases().size()));
        List<Attack> attacks = robot.currentPhase().attacks();
        int attack = row.id(robot.attack == null ? -1 : attacks.indexOf(robot.attack), attacks.size());
        robot.attack = row.unpacking() ? (attack < 0 ? null : attacks.get(attack)) : robot.attack;
        row.direction(robot.aim, AIM);
        robot.beamLength = row.held(robot.beamLength, 0.25f);
        robot.frozenTicks = row.count(robot.frozenTicks);
        robot.openTicks = row.count(robot.openTicks);
        robot.webbedTicks = row.count(robot.webbedTicks);
        robot.wary = row.flag(robot.wary);
        robot.foe = Math.max(0, row.id(robot.foe, heroes));
        robot.hitBy = row.id(robot.hitBy, heroes);
        robot.unhitTicks = row.since(robot.unhitTicks);
        row.direction(robot.hitAlong, TURN);
        robot.launched = row.flag(robot.launched);
        robot.plunging = row.flag(robot.plunging);
        robot.grounded = row.flag(robot.grounded);
        robot.floor = row.held(robot.floor, Row.PLACE_STEP);
        combat.shock.hold(robot, row.id(combat.shock.holder(robot), heroes));
    }

    void missile(Row row, Missile missile) {
        row.place(missile.flying(), missile.position);
        row.held(missile.velocity, 2 * SPEED);
        missile.ticksLeft = row.count(missile.ticksLeft);
        missile.damage = row.held(missile.damage, 1);
        missile.owner = Math.max(0, row.id(missile.owner, heroes));
    }
}
