package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.Blockers;

/**
 * Bends a heading that would graze a building onto the open street beside it, so that a camera a few degrees off still
 * swings down the avenue. A heading squarely at a wall is left alone: that player wants the wall.
 */
final class OpenLane {
    private static final int TRIES_EACH_SIDE = 4;

    /** The room that a lane should leave to each side. */
    private static final float ELBOW_ROOM = 2.5f;

    /** A facade nearer than this eases the lane out over the road, away from the lamps and trees, by up to so many radians. */
    private static final float COMFORT = 12;

    private static final float CENTRING = 0.14f;
    private static final float SHORTEST_LOOK = 20;

    private final Tuning.Assist tuning;
    private final Vector3 lane = new Vector3();
    private final Vector3 reach = new Vector3();
    private final Vector3 side = new Vector3();

    OpenLane(Tuning tuning) {
        this.tuning = tuning.assist();
    }

    /** The open direction nearest to {@code heading}. The vector is reused. */
    Vector3 along(Step step, Vector3 heading) {
        float assist = step.command.assist().share;
        if (assist == 0) {
            return lane.set(heading);
        }
        float distance = Math.max(SHORTEST_LOOK, Level.length(step.hero.velocity) * tuning.laneSeconds() * assist);
        float spacing = assist * tuning.laneDegrees() * MathUtils.degreesToRadians / TRIES_EACH_SIDE;
        float centring = CENTRING * (room(step, heading, 1) - room(step, heading, -1));
        // Where both ways round are open, the one that the hero already moves along comes first.
        float first = Level.angle(heading, step.hero.velocity) < 0 ? -1 : 1;
        for (int i = 0; i <= 2 * TRIES_EACH_SIDE; i++) {
            int notch = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
            Level.rotate(Level.rotate(lane.set(heading), centring), first * notch * spacing);
            if (isOpen(step, distance, 1) && isOpen(step, distance, -1) && isOpen(step, distance, 0)) {
                return lane;
            }
        }
        return lane.set(heading);
    }

    /** The share of {@link #COMFORT} that is free to one side. */
    private float room(Step step, Vector3 heading, int edge) {
        step.world.ray(
                step.hero.position, Level.right(heading, reach).scl(edge * COMFORT), Blockers.STRUCTURE, step.hit);
        return step.hit.fraction;
    }

    private boolean isOpen(Step step, float distance, int edge) {
        reach.set(lane).scl(distance).mulAdd(Level.right(lane, side), edge * ELBOW_ROOM);
        return !step.world.sweep(
                step.hero.position, HeroState.RADIUS, HeroState.HEIGHT, reach, Blockers.STRUCTURE, step.hit);
    }
}
