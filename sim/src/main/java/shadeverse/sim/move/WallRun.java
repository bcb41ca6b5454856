package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.JumpHold;
import shadeverse.sim.hero.Stance;

/**
 * Running on a wall, crawling with a light stick and clinging with none. The stick into the wall climbs, and along it
 * runs sideways. Speed brought to the wall carries on up and along it.
 */
final class WallRun {
    /** How far the hands reach for a wall that steps back. */
    private static final float GRIP = 0.7f;

    /** With no stick towards it, a wall met more slowly than this is only brushed. */
    private static final float GRAB_SPEED = 6;

    // Cosines between the stick or the camera and a direction.
    private static final float PRESSING = 0.3f;
    private static final float CLIMBING = 0.55f;
    private static final float ALONG = 0.7f;
    private static final float SQUARELY = 0.87f;

    /** The sine of the steepest angle at which a swing or a glide glances off a wall and goes on. */
    private static final float GLANCE = 0.35f;

    private static final float SKID_SPEED = 25;
    private static final float PEEL_SPEED = 5;
    private static final float PROBE = 0.15f;

    private final Tuning.Wall tuning;
    private final int graceTicks;
    private final Vault vault;
    private final Vector3 forward = new Vector3();
    private final Vector3 right = new Vector3();
    private final Vector3 probe = new Vector3();

    WallRun(Tuning tuning, Vault vault) {
        this.tuning = tuning.wall();
        this.vault = vault;
        graceTicks = Ticks.of(tuning.jump().graceSeconds());
    }

    /** The hero has run or flown into a wall: he vaults it, takes to it, or slides along it. */
    void meet(Step step, Body body) {
        HeroState hero = step.hero;
        float into = -body.arrival.dot(body.wallNormal);
        float pressing = -step.stick.dot(body.wallNormal);
        boolean glancing = into < GLANCE * body.arrival.len() && pressing < ALONG;
        boolean takes = switch (hero.stance) {
            case GROUND -> pressing > CLIMBING || (pressing > PRESSING && vault.isLow(step, body.wallNormal));
            case AIR -> pressing > PRESSING || into > GRAB_SPEED;
            case SWING, SPRING, GLIDE, FLY -> !glancing;
            case VAULT -> hero.velocity.y <= 0 || !body.wallNormal.epsilonEquals(hero.wallNormal);
            case SWIM -> pressing > CLIMBING && Swim.nearSurface(hero) && !hero.diving;
            case WALL, ATTACK, DODGE, DOWN -> false;
        };
        if (takes && !vault.over(step, body.wallNormal, body.arrival)) {
            // In an inside corner two walls have taken the speed between them.
            grab(step, body.wallNormal, Level.length(probe.set(body.arrival).sub(hero.velocity)));
        }
    }

    private void grab(Step step, Vector3 normal, float into) {
        HeroState hero = step.hero;
        float rise = hero.velocity.y;
        // A hero who is plummeting skids on down the wall. Any other runs up it.
        if (rise > -Math.max(into, SKID_SPEED)) {
            hero.velocity.y = Vector2.len(Math.max(0, rise), into * tuning.carry());
        }

        hero.enter(Stance.WALL);
        hero.wallNormal.set(normal);
        hero.floating = false;
        hero.doubleJumpLeft = true;
        hero.jumpHold = JumpHold.NOTHING;
        step.report(Event.Kind.WALL_GRAB, hero.position, into);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        float facingWall = -step.aim.dot(hero.wallNormal);
        hero.pastCorner &= facingWall < SQUARELY;
        // Round a corner the stick keeps its meaning on the screen, until the camera has come round too.
        forward.set(hero.pastCorner ? step.aim : hero.facing);
        float up = step.stick.dot(forward) * step.push;
        float across = step.stick.dot(Level.right(forward, right)) * step.push;
        if (up < -PRESSING && facingWall < PRESSING && !hero.pastCorner) {
            hero.velocity.mulAdd(hero.wallNormal, PEEL_SPEED);
            leave(hero);
            return;
        }
        Level.right(hero.facing, right);
        float rise = pace(step, hero.velocity.y, up * tuning.upSpeed());
        float sideways = pace(step, hero.velocity.dot(right), across * tuning.sideSpeed());
        hero.velocity.set(right).scl(sideways).y = rise;
        if (rise > 0 && step.blocked(hero.position, Vector3.Y, PROBE)) {
            // Under a cornice: out along its underside, to climb on from its edge.
            hero.velocity.mulAdd(hero.wallNormal, tuning.upSpeed());
        }
    }

    private float pace(Step step, float speed, float wanted) {
        boolean surplus = step.push > 0 && speed * wanted >= 0 && Math.abs(speed) > Math.abs(wanted);
        boolean earned = Math.abs(wanted) > tuning.upSpeed() / 2;
        return Level.approach(speed, wanted, surplus && earned ? tuning.bleed() : tuning.acceleration());
    }

    /** After the move: stays on the wall, follows it round a corner, goes over its top, or runs out of it. */
    void keepGrip(Step step, Body body) {
        HeroState hero = step.hero;
        if (body.arrival.dot(hero.wallNormal) > tuning.upSpeed() / 2) {
            // Still working round a cornice, which must not cost the climb its speed.
            hero.velocity.set(body.arrival).mulAdd(hero.wallNormal, -body.arrival.dot(hero.wallNormal));
            return;
        }
        float intoNext = -body.arrival.dot(body.wallNormal);
        if (body.metWall && intoNext > GLANCE * body.arrival.len()) {
            // An inside corner leads out along the next wall.
            turnCorner(hero, body.wallNormal, hero.wallNormal, intoNext);
        } else if (hero.velocity.y > 0 && vault.over(step, hero.wallNormal, probe.set(hero.velocity))) {
            return;
        } else if (step.advance(probe.set(hero.position), hero.wallNormal, -GRIP)) {
            hero.position.set(probe);
            followFace(step);
        } else if (!roundOutsideCorner(step)) {
            leave(hero);
        }
    }

    /** A cliff bends, and in the end levels out into ground that can be run on. */
    private static void followFace(Step step) {
        HeroState hero = step.hero;
        if (step.hit.isFloor()) {
            hero.velocity.mulAdd(hero.wallNormal, -Math.max(0, hero.velocity.y)).y = 0;
            hero.enter(hero.depth > HeroState.FLOATING_DEPTH ? Stance.SWIM : Stance.GROUND);
        } else if (step.hit.isSide()) {
            step.hit.levelNormal(hero.wallNormal);
        }
    }

    private boolean roundOutsideCorner(Step step) {
        HeroState hero = step.hero;
        float speed = Level.length(hero.velocity);
        Level.direction(hero.velocity, Vector3.Zero, right);
        // A player who looks and steers past the corner is going down the street, not round the building.
        boolean goingOn = !hero.pastCorner && step.aim.dot(right) > ALONG;
        step.advance(probe.set(hero.position), hero.wallNormal, -PROBE);
        if (goingOn || !step.advance(probe, right, -speed * Ticks.SECONDS - PROBE) || !step.hit.isWall()) {
            return false;
        }
        hero.position.set(probe);
        turnCorner(hero, step.hit.levelNormal(probe), hero.facing, speed);
        return true;
    }

    private void turnCorner(HeroState hero, Vector3 normal, Vector3 onward, float speed) {
        hero.velocity.set(onward.x * speed, hero.velocity.y, onward.z * speed);
        hero.wallNormal.set(normal);
        hero.pastCorner = true;
    }

    /** Off the end of a wall the hero floats, so that there is time to reach the next one or to web. */
    private void leave(HeroState hero) {
        hero.enter(Stance.AIR);
        hero.floating = true;
        hero.graceTicks = graceTicks + 1;
    }
}
