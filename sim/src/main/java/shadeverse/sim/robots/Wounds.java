package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;

/** What robots do to heroes, and how heroes mend. */
public final class Wounds {
    /** A wound this bad knocks a hero off his feet. */
    private static final float HEAVY = 16;

    private static final float PUSH = 7;
    private static final float THROW = 13;
    private static final float THROW_UP = 11;

    /** A friend this near counts for two more ticks of lying down in each one. */
    public static final float HELPING_REACH = 3;

    private static final int GETTING_UP_SAFE_TICKS = 2 * Ticks.PER_SECOND;

    private final Fray fray;
    private final CombatTuning.Vitals vitals;
    private final Vector3 way = new Vector3();

    public Wounds(Fray fray) {
        this.fray = fray;
        vitals = fray.tuning.vitals();
    }

    static boolean canBeHurt(HeroState hero) {
        return hero.fight.safeTicks == 0 && !hero.sheltered && hero.stance != Stance.DOWN;
    }

    void hurt(HeroState hero, float damage, Vector3 source) {
        if (!canBeHurt(hero)) {
            return;
        }
        FightState fight = hero.fight;
        fight.health = Math.max(0, fight.health - damage);
        fight.unhurtTicks = 0;
        fight.safeTicks = vitals.mercyTicks();
        fray.events.report(Event.Kind.HURT, hero.id, source, damage);
        Level.direction(way.set(hero.position).sub(source), hero.facing, way);
        boolean onFoot = hero.stance == Stance.GROUND || hero.stance.isFighting();
        if (fight.health == 0 && hero.stance != Stance.SWIM) {
            hero.enter(Stance.DOWN);
            hero.velocity.set(way).scl(PUSH).y = THROW_UP;
            hero.facing.set(way).scl(-1);
            fray.events.report(Event.Kind.DOWNED, hero.id, hero.position, damage);
        } else if (onFoot && damage >= HEAVY) {
            hero.enter(Stance.AIR);
            hero.velocity.set(way).scl(THROW).y = THROW_UP;
        } else if (hero.stance == Stance.GROUND) {
            hero.velocity.mulAdd(way, PUSH);
        }
    }

    public void mend(HeroState hero) {
        FightState fight = hero.fight;
        fight.unhurtTicks = Math.min(fight.unhurtTicks + 1, FightState.LONG_AGO);
        fight.safeTicks = Math.max(0, fight.safeTicks - 1);
        if (fight.health == 0) {
            hero.stanceTicks += helped(hero) ? 2 : 0;
            if (hero.stance != Stance.DOWN || hero.stanceTicks >= vitals.downTicks()) {
                getUp(hero);
            }
        } else if (fight.unhurtTicks > vitals.healingTicks()) {
            fight.health = Math.min(vitals.health(), fight.health + vitals.healing() * Ticks.SECONDS);
        }
    }

    private boolean helped(HeroState hero) {
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState friend = fray.heroes.get(i);
            if (friend.stance != Stance.DOWN && friend.position.dst(hero.position) < HELPING_REACH) {
                return true;
            }
        }
        return false;
    }

    private void getUp(HeroState hero) {
        if (hero.stance == Stance.DOWN) {
            hero.enter(Stance.GROUND);
        }
        hero.fight.health = vitals.health();
        hero.fight.safeTicks = GETTING_UP_SAFE_TICKS;
        fray.events.report(Event.Kind.GOT_UP, hero.id, hero.position, 0);
    }
}
