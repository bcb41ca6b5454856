package shadeverse.sim.companion;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.move.Level;

/**
 * Holds a place beside a swinging leader by timing alone: a low release gains ground, a late one gains height, and a
 * lighter stick gives ground back. The numbers were fitted to leaders of many rhythms.
 */
final class Wingman {
    /** It corrects for where the two will be in this many seconds. */
    private static final float FORESIGHT = 0.8f;

    private static final float MOST_LAG = 15;

    /** The stick eases off from this far ahead of its place, by so much a metre. */
    private static final float EASES_FROM = 6.5f;

    private static final float EASING = 0.15f;
    private static final float LIGHTEST_STICK = 0.3f;

    /** It lets go when the arc climbs this steeply: later for each metre too low, and sooner for each metre behind. */
    private static final float RELEASE_SLOPE = 0.45f;

    private static final float SLOPE_FOR_LIFT = 0.037f;
    private static final float SLOPE_FOR_LAG = 0.057f;
    private static final float STEEPEST_RELEASE = 1.25f;

    /** It throws the next web once it rises slower than this, in m/s: sooner for each metre too low or behind. */
    private static final float THROW_RISE = 23;

    private static final float RISE_FOR_LIFT = 3.1f;
    private static final float RISE_FOR_LAG = 1.3f;

    /** Below these speeds a spring is worth more than the arc, and an arc that is past its pivot is spent. */
    private static final float SPRINGS_BELOW = 20.5f;

    private static final float STALLED = 12;
    private static final float TOO_HIGH_TO_SPRING = 4.3f;
    private static final float TOO_FAR_AHEAD_TO_SPRING = 9;
    private static final float DIVES_FROM = 13;

    /** Any shorter, and the release would be a tap. */
    private static final float SHORTEST_SWING_SECONDS = 0.3f;

    private final Hands hands;
    private final Vector3 way = new Vector3();
    private final Vector3 along = new Vector3();

    Wingman(Hands hands) {
        this.hands = hands;
    }

    /** The stick already points the way. */
    void swing(HeroState hero, Vector3 goal, HeroState leader) {
        Level.direction(leader.velocity, hero.facing, along);
        way.set(goal).sub(hero.position);
        float lift = way.y + FORESIGHT * (leader.velocity.y - hero.velocity.y);
        float lag = MathUtils.clamp(Level.dot(way, along), -MOST_LAG, MOST_LAG)
                + FORESIGHT * (Level.length(leader.velocity) - Level.length(hero.velocity));
        hands.stick.nor().scl(MathUtils.clamp(1 + (lag + EASES_FROM) * EASING, LIGHTEST_STICK, 1));
        switch (hero.stance) {
            case SWING -> ride(hero, lift, lag);
            case AIR, SPRING -> fall(hero, lift, lag);
            default -> {
                if (hero.stanceTicks % 10 > 0) {
                    hands.hold(Button.WEB);
                }
            }
        }
    }

    private void ride(HeroState hero, float lift, float lag) {
        float speed = Level.length(hero.velocity);
        if (speed < SPRINGS_BELOW
                && lag > -TOO_FAR_AHEAD_TO_SPRING
                && lift > -TOO_HIGH_TO_SPRING
                && hero.stanceTicks > 2) {
            hands.tap(Button.JUMP);
        }
        float slope = MathUtils.clamp(
                RELEASE_SLOPE + lift * SLOPE_FOR_LIFT - lag * SLOPE_FOR_LAG, -RELEASE_SLOPE, STEEPEST_RELEASE);
        boolean past = Level.dot(way.set(hero.pivot).sub(hero.position), hero.facing) < 0;
        boolean spent = (hero.lineTaut && hero.velocity.y > slope * speed) || (past && hero.velocity.len() < STALLED);
        if (!spent || hero.stanceSeconds() < SHORTEST_SWING_SECONDS) {
            hands.hold(Button.WEB);
        }
    }

    private void fall(HeroState hero, float lift, float lag) {
        boolean due = hero.velocity.y < THROW_RISE + lift * RISE_FOR_LIFT + lag * RISE_FOR_LAG;
        if (hero.stanceTicks > 5 && (due || hero.secondsToLand < 0.5f)) {
            hands.hold(Button.WEB);
        } else if (lift < -DIVES_FROM && hero.secondsToLand > 1) {
            hands.tap(Button.DODGE);
        }
    }
}
