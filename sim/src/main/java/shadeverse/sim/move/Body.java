package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Hit;

/** Carries the hero along its velocity, sliding on what it meets and stepping up kerbs, and notes what it met. */
final class Body {
    /** A floor and two walls, and the move after them. */
    private static final int MOST_SLIDES = 4;

    private static final float STEP_ONTO = 0.01f;

    boolean metFloor;
    boolean metWall;
    final Vector3 wallNormal = new Vector3();

    /** The velocity before anything slowed it. */
    final Vector3 arrival = new Vector3();

    private final float stepHeight;
    private final Vector3 normal = new Vector3();
    private final Vector3 outward = new Vector3();
    private final Vector3 raised = new Vector3();

    Body(Tuning tuning) {
        stepHeight = tuning.assist().stepHeight();
    }

    void move(Step step) {
        HeroState hero = step.hero;
        metFloor = false;
        metWall = false;
        arrival.set(hero.velocity);
        float seconds = Ticks.SECONDS;
        float pace = 1;
        for (int slide = 0; slide < MOST_SLIDES && step.advance(hero.position, hero.velocity, seconds); slide++) {
            seconds *= 1 - step.hit.fraction;
            normal.set(step.hit.normal);
            boolean wall = step.hit.isWall();
            boolean side = step.hit.isSide();
            if (step.hit.isFloor()) {
                metFloor = true;
                float onSlope = followSlope(hero.velocity);
                seconds *= onSlope / pace;
                pace = onSlope;
                continue;
            }
            step.hit.levelNormal(outward);
            if (side && stepUp(step)) {
                continue;
            }
            if (wall) {
                metWall = true;
                wallNormal.set(outward);
            }
            // A cliff stops a run as an upright wall would, rather than throwing it upward. A fall slides down it.
            if (side) {
                Hit.slide(hero.velocity, outward);
            }
            Hit.slide(hero.velocity, normal);
        }
    }

    /** Tips a velocity along the floor, keeping its level part. Gives the share of the time that covers as much ground. */
    private float followSlope(Vector3 velocity) {
        velocity.y = -Level.dot(velocity, normal) / normal.y;
        return velocity.y > 0 ? Level.length(velocity) / velocity.len() : 1;
    }

    private boolean stepUp(Step step) {
        if (step.hero.stance == Stance.WALL || step.hero.stance == Stance.VAULT) {
            return false;
        }
        step.advance(raised.set(step.hero.position), Vector3.Y, stepHeight);
        if (step.advance(raised, outward, -STEP_ONTO)) {
            return false;
        }
        if (step.advance(raised, Vector3.Y, -stepHeight) && !step.hit.isFloor()) {
            return false;
        }
        step.hero.position.set(raised);
        return true;
    }
}
