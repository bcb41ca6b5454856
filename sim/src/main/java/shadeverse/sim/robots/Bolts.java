package shadeverse.sim.robots;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.FightState;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;

/** The robots' bolts in flight. They are slow enough to see and to dodge. */
public final class Bolts {
    public static final int MOST = 96;
    private static final float SPEED = 24;
    private static final int LIFE_TICKS = 150;
    private static final float HIT_RADIUS = 0.75f;

    /** A Web Shock pops those that come this near. */
    private static final float SHOCK_RADIUS = 6;

    public final Missile[] all = Missile.pool(MOST);
    private final Fray fray;
    private final Wounds wounds;
    private final Vector3 point = new Vector3();
    private int next;

    private boolean anyFlying;

    Bolts(Fray fray, Wounds wounds) {
        this.fray = fray;
        this.wounds = wounds;
    }

    /** With too many in flight, the oldest gives way. */
    void fire(Vector3 from, Vector3 direction, float speedShare, float damage) {
        Missile bolt = all[next];
        next = (next + 1) % MOST;
        bolt.position.set(from);
        bolt.velocity.set(direction).scl(SPEED * speedShare);
        bolt.damage = damage;
        bolt.ticksLeft = LIFE_TICKS;
        anyFlying = true;
    }

    /** How long one takes over a distance. */
    static float seconds(float metres) {
        return metres / SPEED;
    }

    void step() {
        if (!anyFlying) {
            return;
        }
        anyFlying = false;
        for (Missile bolt : all) {
            anyFlying |= bolt.flying();
            if (bolt.flying() && (bolt.fly(fray, point) || meetsHero(bolt))) {
                bolt.ticksLeft = 0;
                fray.events.report(Event.Kind.BOLT_POP, FightState.NOBODY, bolt.position, 0);
            }
        }
    }

    private boolean meetsHero(Missile bolt) {
        for (int i = 0; i < fray.heroes.size(); i++) {
            HeroState hero = fray.heroes.get(i);
            point.set(hero.position).y =
                    MathUtils.clamp(bolt.position.y, hero.position.y + 0.5f, hero.position.y + 1.3f);
            float metres = point.dst(bolt.position);
            if (hero.stance == Stance.ATTACK && hero.fight.strike == Strike.SHOCK && metres < SHOCK_RADIUS) {
                return true;
            }
            if (metres < HIT_RADIUS && Wounds.canBeHurt(hero)) {
                wounds.hurt(hero, bolt.damage, point.set(bolt.position).mulAdd(bolt.velocity, -0.1f));
                return true;
            }
        }
        return false;
    }
}
