package shadeverse.sim.combat;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;

/** Picks, before each step, the robots that a hero's next strike and shot would go for. */
final class Targeting {
    /** Costs are in metres: for being right behind the stick, and for being the target already. */
    private static final float BEHIND_COST = 7;

    private static final float LOYALTY = 2.5f;
    private static final float LAUNCHED_BONUS = 8;

    /** In the air at this speed, only what is ahead will do. */
    private static final float FAST = 16;

    private static final float AHEAD = 0.35f;
    private static final float SHOT_CONE = 0.6f;

    /** A robot that he has hit this lately, or a boss, counts as at least this nearly on the camera's line. */
    private static final int ENGAGED_TICKS = 90;

    private static final float MEANT = 0.97f;

    /** The highest above his feet that a hero can punch. */
    private static final float FIST_HEIGHT = 1.9f;

    private final Fray fray;
    private final Vector3 chest = new Vector3();
    private final Vector3 intent = new Vector3();
    private final Vector3 aim = new Vector3();
    private final Vector3 way = new Vector3();

    Targeting(Fray fray) {
        this.fray = fray;
    }

    void lock(HeroState hero, Command command) {
        FightState fight = hero.fight;
        Fray.chest(hero, chest);
        command.aim(aim);
        boolean committed = hero.stance == Stance.ATTACK
                && fight.strikeTicks < fray.tuning.of(fight.strike).contact();
        if (!committed) {
            fight.target = forStrike(hero, command);
        } else if (fight.target != FightState.NOBODY && !Blows.canBeHit(fray.robots[fight.target])) {
            fight.target = FightState.NOBODY;
        }
        if (fight.target != FightState.NOBODY) {
            describe(hero, fray.robots[fight.target]);
        }
        // The shot's choice costs rays, so it is made 20 times a second, and when it is needed.
        if (casting(hero) || command.wasPressed(Button.SHOT)) {
            forShot(hero);
        }
    }

    private int forStrike(HeroState hero, Command command) {
        boolean onFoot = hero.onFoot();
        boolean rushing = !onFoot && hero.stance != Stance.ATTACK && Level.length(hero.velocity) > FAST;
        Level.direction(rushing ? hero.velocity : command.move(intent), hero.facing, intent);
        float range = onFoot ? fray.tuning.lock().onFoot() : fray.tuning.lock().inAir();
        int best = FightState.NOBODY;
        float bestCost = Float.POSITIVE_INFINITY;
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            float metres = Blows.canBeHit(robot) && near(robot, range) ? robot.distanceTo(chest) : range;
            if (metres < range) {
                float ahead = ahead(robot, intent);
                float cost = metres
                        + BEHIND_COST * (1 - ahead) / 2
                        - (robot.id == hero.fight.target ? LOYALTY : 0)
                        - (robot.launched && robot.hitBy == hero.id ? LAUNCHED_BONUS : 0);
                if (cost < bestCost && (!rushing || ahead > AHEAD) && stillSees(hero, robot)) {
                    best = robot.id;
                    bestCost = cost;
                }
            }
        }
        return best;
    }

    /** The target of a tick ago is taken on trust between the ticks in which rays are cast. */
    private boolean stillSees(HeroState hero, Robot robot) {
        return (robot.id == hero.fight.target && !casting(hero)) || fray.inSight(hero, robot);
    }

    private boolean casting(HeroState hero) {
        return (fray.tick + hero.id) % 3 == 0;
    }

    private void describe(HeroState hero, Robot robot) {
        FightState fight = hero.fight;
        float height = robot.kind.height();
        fight.targetLaunched = robot.launched;
        fight.targetAloft =
                robot.position.y > hero.position.y + FIST_HEIGHT || robot.position.y + height < hero.position.y - 0.3f;
        fight.targetPoint.set(robot.position).y += 0.7f * height;
        fight.targetRadius = robot.kind.radius() * 0.7f;
    }

    private void forShot(HeroState hero) {
        FightState fight = hero.fight;
        float range = fray.tuning.shot().range();
        float bestCost = Float.POSITIVE_INFINITY;
        int last = fight.shotTarget;
        fight.shotTarget = FightState.NOBODY;
        fight.shockable = false;
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (!Blows.canBeHit(robot) || !near(robot, range)) {
                continue;
            }
            float metres = robot.distanceTo(chest);
            float ahead = ahead(robot, aim);
            // The fight camera looks past the robot that he is hitting, which is still the one that he means.
            boolean engaged = robot.hitBy == hero.id && robot.unhitTicks < ENGAGED_TICKS && ahead > AHEAD;
            ahead = engaged || (robot.kind.isBoss() && ahead > SHOT_CONE) ? Math.max(ahead, MEANT) : ahead;
            boolean own = robot.launched && robot.hitBy == hero.id;
            float cost = own
                    ? -range
                    : 0.3f * metres + 40 * (1 - ahead) - (robot.id == last ? 1 : 0) - (robot.kind.isBoss() ? 3 : 0);
            boolean better = metres < range && (own || ahead > SHOT_CONE || metres < 6) && cost < bestCost;
            boolean shocks = !fight.shockable && metres < fray.tuning.shock().range();
            if ((better || shocks) && fray.inSight(hero, robot)) {
                fight.shockable |= shocks;
                fight.shotTarget = better ? robot.id : fight.shotTarget;
                bestCost = better ? cost : bestCost;
            }
        }
    }

    /** A quick test that spares most robots the exact one. */
    private boolean near(Robot robot, float range) {
        float reach = range + robot.kind.height();
        return robot.position.dst2(chest) < reach * reach;
    }

    /** The cosine of the level angle from a direction to a robot. */
    private float ahead(Robot robot, Vector3 direction) {
        return Level.direction(way.set(robot.position).sub(chest), direction, way)
                .dot(direction);
    }
}
