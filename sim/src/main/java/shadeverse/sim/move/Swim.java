package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;

/**
 * In the water. It takes the hero's speed gradually, so a fall carries him under, and then floats him up to ride the
 * waves. A hero who dives on purpose weighs nothing, and goes where the camera looks until he surfaces again.
 */
final class Swim {
    // Depths of water over the feet: he starts to swim, can stand again, can leap or climb out, has left the water.
    private static final float OUT_OF_DEPTH = HeroState.FLOATING_DEPTH - 0.05f;
    private static final float STANDING = HeroState.FLOATING_DEPTH - 0.25f;
    private static final float NEAR_SURFACE = HeroState.FLOATING_DEPTH + 0.9f;
    private static final float CLEAR = 0.2f;

    /** The rise towards the surface, in m/s for each metre below it. Against the drag it gives one small bob. */
    private static final float BUOYANCY = 6.5f;

    /** Under water, a camera within this many degrees of level swims level. */
    private static final float LEVEL_DEGREES = 9;

    /** How steeply the buttons dive and climb while the stick is pushed, as rise over run. */
    private static final float BUTTON_SLOPE = 1.2f;

    /** A hero who has just taken to a wall is given this long to start up it. */
    private static final int GRIP_TICKS = 6;

    private final Tuning.Swim tuning;
    private final Vector3 wish = new Vector3();
    private final Vector3 surface = new Vector3();

    Swim(Tuning tuning) {
        this.tuning = tuning.swim();
    }

    static boolean nearSurface(HeroState hero) {
        return hero.depth < NEAR_SURFACE;
    }

    /** Starts a hero who is put down in deep water swimming, and one who is put under it diving. */
    static void arrive(HeroState hero, float waterHeight) {
        hero.depth = Math.max(0, waterHeight - hero.position.y);
        if (hero.depth > OUT_OF_DEPTH) {
            hero.enter(Stance.SWIM);
            hero.diving = !nearSurface(hero);
        }
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        float ahead = step.stick.dot(step.aim) * step.push;
        float pitch = step.command.pitchDegrees();
        boolean down = step.command.isDown(Button.DODGE);
        boolean up = step.command.isDown(Button.JUMP);
        boolean aimedUnder = nearSurface(hero) && ahead > 0.5f && pitch < -tuning.diveDegrees();
        hero.diving = up ? !nearSurface(hero) : down || aimedUnder || (hero.diving && !hasSurfaced(hero));
        wish.set(step.stick).scl(step.push);
        if (hero.diving) {
            aimUnderWater(ahead, pitch, up ? 1 : down ? -1 : 0);
        } else {
            wish.scl(tuning.speed()).y = floatingRise(step);
        }
        hero.velocity.lerp(wish, Math.min(1, tuning.drag() * Ticks.SECONDS));
    }

    private static boolean hasSurfaced(HeroState hero) {
        return hero.depth < HeroState.HEIGHT && hero.velocity.y > -1;
    }

    private void aimUnderWater(float ahead, float pitch, int button) {
        if (button != 0) {
            wish.y = button * BUTTON_SLOPE;
        } else if (Math.abs(pitch) > LEVEL_DEGREES) {
            float push = wish.len();
            wish.y = ahead * MathUtils.sinDeg(pitch) / Math.max(0.1f, MathUtils.cosDeg(pitch));
            wish.setLength(push);
        }
        wish.limit(1).scl(tuning.underSpeed());
    }

    /** The upward speed that keeps to the wave that he is swimming into, or brings him back to it. */
    private float floatingRise(Step step) {
        HeroState hero = step.hero;
        float was = step.world.waterHeight(hero.position.x, hero.position.z, step.tick - 1);
        surface.set(hero.position).mulAdd(hero.velocity, Ticks.SECONDS);
        float swell = (step.world.waterHeight(surface.x, surface.z, step.tick) - was) * Ticks.PER_SECOND;
        float below = was - HeroState.FLOATING_DEPTH - hero.position.y;
        return swell + MathUtils.clamp(below * BUOYANCY, -tuning.rise(), tuning.rise());
    }

    /** After the move: measures the water, and takes the hero into it or out of it. */
    void meetWater(Step step, boolean onFloor) {
        HeroState hero = step.hero;
        float before = hero.depth;
        surface.set(hero.position).y = step.world.waterHeight(hero.position.x, hero.position.z, step.tick);
        hero.depth = Math.max(0, surface.y - hero.position.y);
        if (before == 0 && hero.depth > 0 && hero.stance != Stance.GROUND) {
            step.report(Event.Kind.SPLASH, surface, hero.velocity.len());
        } else if (before > STANDING && hero.depth <= STANDING && hero.stance != Stance.SWIM && hero.velocity.y > 0) {
            step.report(Event.Kind.BREACH, surface, hero.velocity.len());
        }
        if (hero.stance != Stance.SWIM) {
            if (hero.depth > OUT_OF_DEPTH && (onFloor || !climbingOut(hero))) {
                hero.enter(Stance.SWIM);
                hero.floating = false;
                hero.doubleJumpLeft = true;
                hero.jumpHold = JumpHold.NOTHING;
            }
        } else if (onFloor && hero.depth < STANDING) {
            hero.enter(Stance.GROUND);
        } else if (hero.depth < CLEAR) {
            hero.enter(Stance.AIR);
        }
    }

    private static boolean climbingOut(HeroState hero) {
        return hero.stance != Stance.GROUND
                && (hero.velocity.y > 0 || (hero.stance == Stance.WALL && hero.stanceTicks < GRIP_TICKS));
    }
}
