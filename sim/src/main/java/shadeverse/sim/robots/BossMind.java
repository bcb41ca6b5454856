package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector2;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.Plot;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;

/** A boss waits in its zone, never waits for a turn, and follows the player anywhere in its city. */
final class BossMind extends Mind {
    private static final float WALK_SECONDS = 0.3f;
    private static final float CIRCLING_PACE = 0.45f;
    private static final float COMPANION_METRES = 100;

    /** It takes to its jets for a hero who is further off than this, or this far above or below. */
    private static final float DASH_FROM = 30;

    /** And for one who has kept out of its sight this long. */
    private static final int PATIENCE_TICKS = 2 * Ticks.PER_SECOND;

    private static final float DASH_RISE = 5;
    private static final float DASH_SHORT_BY = 11;

    /** It goes home from a hero who is this far outside its district. */
    private static final float LEASH = 90;

    BossMind(Fray fray, Wayfinding ways, Elbows elbows) {
        super(fray, ways, elbows);
    }

    @Override
    void idle(Robot boss) {
        boss.wish.setZero();
        ways.hold(boss, boss.floor);
        HeroState hero = chooseFoe(boss, COMPANION_METRES);
        if (hero.position.dst(boss.position) < boss.kind.notices() && !hero.companion && !hero.sheltered) {
            rouse(boss, hero.id);
        }
    }

    @Override
    void fight(Robot boss) {
        HeroState foe = chooseFoe(boss, COMPANION_METRES);
        if (abandoned(boss, foe)) {
            boss.begin(Doing.AWAY);
            boss.ticks = boss.kind.returnTicks();
        } else if (boss.doing == Doing.CLOSE_IN) {
            closeIn(boss, foe);
        } else if (!chooseAttack(boss, foe, WALK_SECONDS)) {
            pursue(boss, foe);
        }
    }

    private void pursue(Robot boss, HeroState foe) {
        if (outOfReach(boss, foe) || (boss.restTicks < -PATIENCE_TICKS && foe.stance != Stance.DOWN)) {
            boss.begin(Doing.DASH);
            boss.restTicks = 0;
        } else {
            // On foot it walks him down. The higher it hovers, the further off it stays, to keep in the picture.
            float altitude = boss.currentPhase().altitude();
            surround(boss, foe, boss.kind.standOff() + altitude, CIRCLING_PACE, altitude > 0 ? CIRCLING : 0);
        }
    }

    /** Short of the hero if there is room on his level, or else beyond him, or else right on top of him. */
    @Override
    void fly(Robot boss) {
        HeroState foe = fray.heroes.get(boss.foe);
        float level = foe.position.y - foe.clearance;
        Level.direction(way.set(boss.position).sub(foe.position), boss.facing, way);
        if (!roomAt(boss, foe, DASH_SHORT_BY) && !roomAt(boss, foe, -DASH_SHORT_BY)) {
            boss.goal.set(foe.position).mulAdd(way, 2 * boss.kind.radius());
        }
        boss.goal.y = level + boss.currentPhase().altitude();
        if (dash.steer(boss) || abandoned(boss, foe)) {
            land(boss);
        }
    }

    /** Sets its goal so far from the hero along {@link #way}, and returns whether it could fight him from there. */
    private boolean roomAt(Robot boss, HeroState foe, float metres) {
        float level = foe.position.y - foe.clearance;
        boss.goal.set(foe.position).mulAdd(way, metres).y = level + 2;
        return fray.inSight(foe, boss.goal) && fray.floorUnder(boss.goal, 0) >= level - 2;
    }

    @Override
    float datum(Robot boss) {
        return boss.floor;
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
}
