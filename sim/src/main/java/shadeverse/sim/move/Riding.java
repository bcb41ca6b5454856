package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Hit;

/** What vehicles do to a hero: carry him, hand him their speed as he leaves, and shove him out of their way. */
final class Riding {
    /** A vehicle that closes faster than this knocks him off his feet, and aside, so that it never bulldozes him. */
    private static final float KNOCK_SPEED = 3;

    private static final float KNOCK_UP = 11;
    private static final float KNOCK_ASIDE = 7;

    /** How far past the feet or the hands to feel for what holds him. */
    private static final float TOUCH = 0.05f;

    private final Vector3 drift = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 side = new Vector3();

    /** Before the hero's own move: the vehicles have made theirs. */
    void keepUp(Step step) {
        HeroState hero = step.hero;
        if (hero.carrier != Hit.NO_VEHICLE) {
            step.advance(hero.position, step.world.drift(hero.carrier, hero.position, drift), 1);
        }
        if (step.world.expel(hero.position, HeroState.RADIUS, HeroState.HEIGHT, step.hit)
                && step.hit.vehicle != hero.carrier) {
            shove(step, step.hit.vehicle, normal.set(step.hit.normal));
        }
    }

    private void shove(Step step, int vehicle, Vector3 away) {
        HeroState hero = step.hero;
        float closing = velocityOf(step, vehicle).dot(away) - hero.velocity.dot(away);
        if (hero.carrier != Hit.NO_VEHICLE) {
            closing -= velocityOf(step, hero.carrier).dot(away);
        }
        if (closing <= 0 || away.y > 0.5f) {
            return;
        }
        hero.velocity.mulAdd(away, closing);
        if (closing > KNOCK_SPEED && away.y > -0.5f) {
            Level.right(away, side);
            hero.velocity.mulAdd(side, side.dot(hero.velocity) < 0 ? -KNOCK_ASIDE : KNOCK_ASIDE);
            if (hero.stance == Stance.GROUND) {
                hero.enter(Stance.AIR);
                hero.velocity.y = KNOCK_UP;
            }
            step.report(Event.Kind.SHOVED, hero.position, closing);
        }
    }

    /** At the end of a tick: notes what holds him. While a vehicle does, his velocity is relative to it. */
    void board(Step step) {
        HeroState hero = step.hero;
        boolean held = (hero.stance == Stance.GROUND && step.blocked(hero.position, Vector3.Y, -TOUCH))
                || (hero.stance == Stance.WALL && step.blocked(hero.position, hero.wallNormal, -TOUCH));
        int carrier = held ? step.hit.vehicle : Hit.NO_VEHICLE;
        if (carrier == hero.carrier) {
            return;
        }
        if (hero.carrier != Hit.NO_VEHICLE) {
            velocityOf(step, hero.carrier);
            hero.velocity.add(drift.x, 0, drift.z);
        }
        if (carrier != Hit.NO_VEHICLE) {
            // He gives up the speed that he shares with it, and from the air grips at once rather than skidding off.
            float speed = Level.length(velocityOf(step, carrier));
            Level.direction(drift, Vector3.Zero, side);
            hero.velocity.mulAdd(
                    side,
                    hero.carrier == Hit.NO_VEHICLE ? -MathUtils.clamp(side.dot(hero.velocity), 0, speed) : -speed);
        }
        hero.carrier = carrier;
    }

    private Vector3 velocityOf(Step step, int vehicle) {
        return step.world.drift(vehicle, step.hero.position, drift).scl(Ticks.PER_SECOND);
    }
}
