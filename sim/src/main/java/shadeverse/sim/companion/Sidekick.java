package shadeverse.sim.companion;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Attack;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.path.Layer;
import shadeverse.sim.robots.CameraLine;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** How a companion fights: against a robot of her own, on her own side of the picture. */
final class Sidekick {
    private static final float JOINS_WITHIN = 15;

    /** A boss that seems this far to one side of him has taken that side. */
    private static final float TAKEN = 0.7f;

    /** She strikes in bursts, at a pace that leaves the fight to him. */
    private static final int STRIKE_TICKS = 17;

    private static final int BURST_TICKS = 150;
    private static final int STRIKING_TICKS = 85;
    private static final int SHOT_TICKS = 50;
    private static final int JUMP_TICKS = 8;

    private final Combat combat;
    private final Fray fray;
    private final Hands hands;
    private final Vector3 way = new Vector3();

    Sidekick(Combat combat, Hands hands) {
        this.combat = combat;
        this.hands = hands;
        fray = combat.fray;
    }

    /** Works the controls if there is a robot for her on that flank, and returns whether there is. */
    boolean fight(HeroState hero, HeroState leader, Vector3 aim, int flank) {
        Robot quarry = quarry(hero, leader, aim, flank);
        if (quarry == null) {
            return false;
        }
        // She looks as the camera does, so that her strikes are seen from the side too.
        hands.look.set(aim);
        float metres = Level.length(way.set(quarry.position).sub(hero.position));
        Level.direction(way, aim, hands.stick).scl(metres > 5 ? 0.7f : hero.stance == Stance.ATTACK ? 0.3f : 0);
        Attack attack = quarry.attack;
        if (quarry.doing == Doing.ATTACK && attack != null && quarry.ticks == attack.windUp() - 6 && metres < 4) {
            Level.right(aim, hands.stick).scl(flank);
            hands.tap(Button.DODGE);
        } else if (fray.tick % BURST_TICKS < STRIKING_TICKS
                && fray.tick % STRIKE_TICKS == 0
                && hero.fight.target == quarry.id) {
            hands.tap(Button.MELEE);
        } else if (hero.fight.target != quarry.id && metres <= 5) {
            Level.direction(way, aim, hands.stick).scl(0.15f);
        }
        return true;
    }

    /** The side of him that a boss leaves free, or else the one that she has. 1 is his right. */
    int openFlank(HeroState leader, Vector3 aim, int flank) {
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (robot.kind.isBoss() && robot.present() && robot.position.dst(leader.position) < JOINS_WITHIN) {
                return flank * CameraLine.aside(leader, aim, robot.position) > TAKEN ? -flank : flank;
            }
        }
        return flank;
    }

    /** From wherever she stands, she jumps a boss's quake, and webs it while its guard is open. */
    void faceBoss(HeroState hero) {
        int target = hero.fight.shotTarget;
        if (target == FightState.NOBODY || !fray.robots[target].kind.isBoss()) {
            return;
        }
        Robot boss = fray.robots[target];
        Attack attack = boss.doing == Doing.ATTACK ? boss.attack : null;
        if (attack != null && attack.style() == Attack.Style.STOMP && boss.ticks == attack.windUp() - JUMP_TICKS) {
            hands.tap(Button.JUMP);
        } else if (fray.tick % SHOT_TICKS == 0 && !boss.guarded()) {
            hands.tap(Button.SHOT);
        }
    }

    private boolean onHerSide(HeroState leader, Vector3 aim, int flank, Robot robot) {
        float aside = flank * CameraLine.aside(leader, aim, robot.position);
        return aside > CameraLine.CLEAR
                && aside < CameraLine.EDGE
                && way.set(robot.position).sub(leader.position).dot(aim) > -1;
    }

    private @Nullable Robot quarry(HeroState hero, HeroState leader, Vector3 aim, int flank) {
        Robot best = null;
        float nearest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (robot.doing.engaged()
                    && robot.health > 0
                    && robot.kind.moves() == Layer.GROUND
                    && robot.id != leader.fight.target
                    && !combat.claimed(robot)
                    && robot.position.dst2(leader.position) < JOINS_WITHIN * JOINS_WITHIN
                    && Math.abs(robot.floor - leader.position.y) < 3
                    && onHerSide(leader, aim, flank, robot)
                    && robot.position.dst2(hero.position) < nearest) {
                best = robot;
                nearest = robot.position.dst2(hero.position);
            }
        }
        return best;
    }
}
