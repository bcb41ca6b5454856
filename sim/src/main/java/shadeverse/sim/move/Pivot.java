package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.world.Blockers;

/**
 * The point that the hero really swings about. A pendulum hung on a facade swings into it, so the pivot stands out over
 * the street while the line is drawn to the wall. It also slides across the street, which lets the line do the steering.
 */
final class Pivot {
    /** The pivot keeps at least this share of its reach between itself and the facade. */
    private static final float STAND_OFF = 0.7f;

    /** How far to the side of the hero's path the pivot moves, in metres for each radian still to turn. */
    private static final float STEERING_OFFSET = 30;

    /** Where there is room, the pivot stays this far to the anchor's side of the path, so a chain of swings weaves. */
    private static final float SLALOM = 5;

    private final Tuning.Swing tuning;
    private final Vector3 side = new Vector3();
    private final Vector3 offset = new Vector3();

    Pivot(Tuning tuning) {
        this.tuning = tuning.swing();
    }

    /** Puts the pivot as nearly over the hero's path as it can reach. */
    void place(Step step, Vector3 heading) {
        HeroState hero = step.hero;
        Level.right(heading, side);
        offset.set(hero.position).sub(hero.anchorPoint);
        hero.pivot.set(hero.anchorPoint).mulAdd(side, offset.dot(side));
        // A tree is too short for the shortest line, so its pivot rises above it.
        float floor = step.floorUnder(hero.position, Blockers.STRUCTURE);
        hero.pivot.y = Math.max(hero.pivot.y, floor + tuning.groundClearance() + tuning.shortestLine());
        tether(hero, heading);
    }

    void slide(Step step, Vector3 wish) {
        HeroState hero = step.hero;
        Level.right(Level.direction(hero.velocity, wish, offset), side);
        float turn = Level.angle(offset, wish);
        if (Math.abs(turn) > MathUtils.HALF_PI * 1.4f) {
            // Swinging back against the stick is not a turn.
            return;
        }
        float aside = offset.set(hero.pivot).sub(hero.position).dot(side);
        float toAnchor = offset.set(hero.anchorPoint).sub(hero.position).dot(side);
        float weave = Math.signum(toAnchor) * MathUtils.clamp(Math.abs(toAnchor) - tuning.pivotReach(), 0, SLALOM);
        float before = hero.pivot.dst(hero.position);
        float most = tuning.pivotSlide() * Ticks.SECONDS;
        offset.set(hero.pivot).mulAdd(side, MathUtils.clamp(turn * STEERING_OFFSET + weave - aside, -most, most));
        side.set(hero.pivot);
        hero.pivot.set(offset);
        tether(hero, wish);
        hero.pivot.sub(side).limit(most).add(side);
        // The line is no tighter or slacker for the move.
        hero.lineLength = Math.max(tuning.shortestLine(), hero.lineLength + hero.pivot.dst(hero.position) - before);
    }

    private void tether(HeroState hero, Vector3 heading) {
        Vector3 normal = hero.anchor.normal;
        offset.set(hero.pivot).sub(hero.anchorPoint);
        // Only a facade that runs beside the path is in the way of the arc.
        float beside = 1 - Math.abs(normal.dot(heading));
        offset.mulAdd(normal, Math.max(0, STAND_OFF * tuning.pivotReach() * beside - offset.dot(normal)));
        hero.pivot.set(hero.anchorPoint).add(offset.limit(tuning.pivotReach()));
    }
}
