package shadeverse.sim.companion;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.move.Level;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;

/**
 * A wind that carries a swinging companion toward her place, arc and all. Both heroes have the same top speed, so by the
 * verbs alone she could never get level again after one poor swing.
 */
final class Slipstream {
    private static final float STRONGEST = 20;
    private static final float GUST = 60;

    /** In m/s for each metre that she is off, beyond what is left to her own arcs. */
    private static final float PULL = 2.4f;

    private static final float FREE_ASIDE = 1;
    private static final float FREE_ABOVE = 2;

    /** The share of any difference between their velocities that it makes up. */
    private static final float MATCH = 0.45f;

    private final World world;
    private final Hit hit = new Hit();
    private final Vector3 wind = new Vector3();
    private final Vector3 way = new Vector3();

    Slipstream(World world) {
        this.world = world;
    }

    /** Her place is given as an offset from the leader. */
    void blow(HeroState hero, HeroState leader, Vector3 place) {
        if (!aloft(hero)) {
            wind.setZero();
            return;
        }
        way.setZero();
        if (aloft(leader) && Level.length(leader.velocity) > 12) {
            way.set(leader.position).add(place).sub(hero.position);
            Level.setLength(way, Math.max(0, Level.length(way) - FREE_ASIDE));
            way.y = Math.signum(way.y) * Math.max(0, Math.abs(way.y) - FREE_ABOVE);
            way.scl(PULL)
                    .mulAdd(leader.velocity, MATCH)
                    .mulAdd(hero.velocity, -MATCH)
                    .limit(STRONGEST);
            way.y = hero.clearance < 3 ? Math.max(0, way.y) : way.y;
        }
        wind.add(way.sub(wind).limit(GUST * Ticks.SECONDS));
        world.advance(
                hero.position, HeroState.RADIUS, HeroState.HEIGHT, way.set(wind).scl(Ticks.SECONDS), hit);
        hero.pivot.mulAdd(way, hero.webbed ? hit.fraction : 0);
        hero.dropNegativeZeros();
    }

    private static boolean aloft(HeroState hero) {
        return hero.webbed
                || hero.stance == Stance.GLIDE
                || hero.stance == Stance.FLY
                || (hero.stance == Stance.AIR && hero.floating);
    }
}
