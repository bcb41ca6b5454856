package shadeverse.sim.move;

import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.Blockers;

/**
 * The line. It only ever pulls, along itself. It takes in slack so that the hero meets the arc at a tangent, stretches
 * under a load that would be a jerk, and winds in when the arc would otherwise hit the street.
 */
final class Rope {
    /** Above this speed a catch turns the hero's velocity and takes none of it. */
    private static final float KEEP_SPEED_ABOVE = 12;

    /** The most that one tick's catch may give back, as a share of the speed. */
    private static final float MOST_GIVEN_BACK = 0.06f;

    /** The deceleration with which a fall levels out at the ground clearance. */
    private static final float LEVEL_OUT = 30;

    /** Below the ground clearance, the climb in m/s for each metre still to go. */
    private static final float CLIMB_RATE = 3;

    private static final float FLOOR_LOOK_SECONDS = 0.4f;

    /** A line flatter than this (the sine of its slope) cannot lift. */
    private static final float FLATTEST_LIFT = 0.2f;

    private final Tuning.Swing tuning;
    private final float windSpeed;
    private final Vector3 line = new Vector3();
    private final Vector3 ahead = new Vector3();

    Rope(Tuning tuning) {
        this.tuning = tuning.swing();
        windSpeed = tuning.swing().reelSpeed();
    }

    void pull(Step step) {
        HeroState hero = step.hero;
        Vector3 velocity = hero.velocity;
        float distance = line.set(hero.pivot).sub(hero.position).len();
        line.nor();
        if (Level.dot(line, velocity) > 0) {
            hero.lineLength = Math.max(tuning.shortestLine(), Math.min(hero.lineLength, distance));
        }

        float most = tuning.maxPull() * Ticks.SECONDS;
        float winding = distance > tuning.shortestLine() && line.y > FLATTEST_LIFT ? Math.min(most, winding(step)) : 0;
        float limit = Math.max(velocity.len(), windSpeed);
        velocity.mulAdd(line, winding).limit(limit);

        // Where the hero would be after this tick, and how far past the end of the line that is.
        line.set(hero.pivot).sub(hero.position).mulAdd(velocity, -Ticks.SECONDS);
        float overshoot = line.len() - hero.lineLength;
        // From below, a line would drag him down and back, so it pays out until he has dropped past the pivot.
        float holding = overshoot > 0 && line.y > 0 ? Math.min(overshoot / Ticks.SECONDS, most - winding) : 0;
        hold(velocity, holding);
        hero.lineLength += Math.max(0, overshoot - holding * Ticks.SECONDS);
        hero.lineTaut = winding + holding > 0;
        hero.lineLoad = holding / Ticks.SECONDS;
    }

    private void hold(Vector3 velocity, float change) {
        float before = velocity.len();
        float after = velocity.mulAdd(line.nor(), change).len();
        if (after > KEEP_SPEED_ABOVE && after < before) {
            velocity.scl(Math.min(before / after, 1 + MOST_GIVEN_BACK));
        }
    }

    /** The speed that winding in adds along the line in this tick. */
    private float winding(Step step) {
        HeroState hero = step.hero;
        boolean fromRest = hero.lastStance.isAtRest();
        float reeling =
                fromRest && hero.stanceSeconds() <= tuning.reelSeconds() ? tuning.reelPull() * Ticks.SECONDS : 0;

        float lowest = floor(step) + tuning.groundClearance();
        if (hero.pivot.y - hero.lineLength >= lowest) {
            return reeling;
        }
        float height = hero.position.y - lowest;
        float slowestRise = height > 0 ? -(float) Math.sqrt(2 * LEVEL_OUT * height) : -height * CLIMB_RATE;
        return Math.max(reeling, (slowestRise - hero.velocity.y) / line.y);
    }

    /** The higher of the floors under the hero and a little ahead of him. */
    private float floor(Step step) {
        HeroState hero = step.hero;
        ahead.set(hero.velocity.x, 0, hero.velocity.z).scl(FLOOR_LOOK_SECONDS);
        step.world.sweep(hero.position, HeroState.RADIUS, HeroState.HEIGHT, ahead, Blockers.STRUCTURE, step.hit);
        ahead.scl(step.hit.fraction).add(hero.position);
        return Math.max(step.floorUnder(ahead, Blockers.STRUCTURE), step.floorUnder(hero.position, Blockers.STRUCTURE));
    }
}
