package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

/** Going over an edge in reach: a car, a parapet or the top of a wall. The hero comes out as fast as he went in. */
final class Vault {
    private static final float NO_LEDGE = -1;

    /** How far past the edge there must be room to stand. */
    private static final float FOOTHOLD = 0.3f;

    /** How far the feet clear the edge. */
    private static final float MARGIN = 0.5f;

    /** The cosine between the stick and the way over, above which a runner means to go over. */
    private static final float INTENT = 0.3f;

    private final Tuning.Vault tuning;
    private final Tuning.Assist assist;
    private final float gravity;
    private final float jumpSpeed;
    private final Vector3 feet = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 probe = new Vector3();

    Vault(Tuning tuning) {
        this.tuning = tuning.vault();
        assist = tuning.assist();
        gravity = tuning.jump().gravityUp();
        jumpSpeed = tuning.jump().speed();
    }

    /** Starts a vault a stride before a low obstacle, so that the hero never touches its side. */
    void anticipate(Step step) {
        HeroState hero = step.hero;
        float ahead = assist.lookAheadSeconds();
        probe.set(hero.velocity).y -= hero.stance == Stance.VAULT ? gravity * ahead / 2 : 0;
        if ((hero.stance != Stance.GROUND && hero.stance != Stance.AIR && hero.stance != Stance.VAULT)
                || !step.advance(feet.set(hero.position), probe, ahead)
                || !step.hit.isWall()
                || step.stick.dot(step.hit.levelNormal(normal)) > -INTENT) {
            return;
        }
        float seconds = Math.max(Ticks.SECONDS, ahead * step.hit.fraction);
        // A run-up reaches higher, which gets him over a bus.
        boolean runUp = hero.stance != Stance.AIR && -hero.velocity.dot(normal) > tuning.speed();
        float ledge = ledgeAbove(step, feet, normal, runUp ? tuning.runningReach() : tuning.reach());
        if (ledge == NO_LEDGE || (ledge <= assist.stepHeight() && hero.stance != Stance.VAULT)) {
            return;
        }
        float height = feet.y + ledge - hero.position.y;
        if (hero.stance != Stance.VAULT) {
            begin(step, normal, hero.velocity, height);
        }
        float inTime = (height + MARGIN / 2) / seconds + gravity * seconds / 2;
        hero.velocity.y = Math.max(hero.velocity.y, Math.min(inTime, jumpSpeed));
    }

    /** Whether the wall that the hero touches can be vaulted. */
    boolean isLow(Step step, Vector3 wallNormal) {
        return ledgeAbove(step, step.hero.position, wallNormal, tuning.reach()) != NO_LEDGE;
    }

    /** Vaults the wall that the hero touches, if its top is in reach. */
    boolean over(Step step, Vector3 wallNormal, Vector3 arrival) {
        float ledge = ledgeAbove(step, step.hero.position, wallNormal, tuning.reach());
        if (ledge != NO_LEDGE) {
            begin(step, wallNormal, arrival, ledge);
        }
        return ledge != NO_LEDGE;
    }

    /** Feels up, over and down for the top of the wall, and gives its height above {@code from}. */
    private float ledgeAbove(Step step, Vector3 from, Vector3 wallNormal, float reach) {
        step.advance(probe.set(from), Vector3.Y, reach);
        boolean found = !step.advance(probe, wallNormal, -FOOTHOLD)
                && step.advance(probe, Vector3.Y, from.y - probe.y)
                && step.hit.isFloor();
        return found ? Math.max(0, probe.y - from.y) : NO_LEDGE;
    }

    private void begin(Step step, Vector3 wallNormal, Vector3 arrival, float height) {
        HeroState hero = step.hero;
        hero.wallNormal.set(wallNormal);
        hero.launch.set(arrival).mulAdd(wallNormal, -Math.max(0, tuning.speed() + arrival.dot(wallNormal)));
        float enough = (float) Math.sqrt(2 * gravity * Math.max(0, height + MARGIN));
        hero.velocity.y = Math.max(arrival.y, enough);
        hero.enter(Stance.VAULT);
        hero.floating = false;
        hero.doubleJumpLeft = true;
        step.report(Event.Kind.VAULT);
    }

    void steer(Step step) {
        HeroState hero = step.hero;
        // The side of the obstacle takes the level speed away for as long as it is in the way; this gives it back.
        hero.velocity.set(hero.launch.x, hero.velocity.y - gravity * Ticks.SECONDS, hero.launch.z);
        if (hero.stanceSeconds() >= tuning.seconds()) {
            hero.enter(Stance.AIR);
        }
    }
}
