package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;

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
        for (int slide = 0; slide < MOST_SLIDES && step.advance(hero.position, hero.velocity, seconds); slide++) {
            seconds *= 1 - step.hit.fraction;
            normal.set(step.hit.normal);
            boolean wall = step.hit.isWall();
            metFloor |= step.hit.isFloor();
            if (step.hit.isSide() && stepUp(step)) {
                continue;
            }
            if (wall) {
                metWall = true;
                wallNormal.set(normal);
            }
            hero.velocity.mulAdd(normal, -hero.velocity.dot(normal));
        }
    }

    private boolean stepUp(Step step) {
        if (step.hero.stance == Stance.WALL || step.hero.stance == Stance.VAULT) {
            return false;
        }
        step.advance(raised.set(step.hero.position), Vector3.Y, stepHeight);
        if (step.advance(raised, normal, -STEP_ONTO)) {
            return false;
        }
        step.advance(raised, Vector3.Y, -stepHeight);
        step.hero.position.set(raised);
        return true;
    }
}
