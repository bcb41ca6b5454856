package shadeverse.sim.move;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.content.Tuning;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.world.Bounds;

/** Keeps the hero in the world by banking him round, with the speed that he had, rather than by a wall. */
final class WorldEdge {
    /** Outward speed has run out this far inside the bounds. Nearer than that, the hero is eased back in. */
    private static final float MARGIN = 2.5f;

    private final float braking;
    private final float runSpeed;
    private final Vector3 wish = new Vector3();

    WorldEdge(Tuning tuning) {
        braking = tuning.assist().edgeBraking();
        runSpeed = tuning.run().speed();
    }

    /** Turns a stick that points out of the world along its edge, so that the verbs do not fight the turn. */
    void bendStick(Step step) {
        if (step.push > 0 && bank(step, wish.set(step.stick).scl(runSpeed))) {
            step.stick.set(wish).nor();
        }
    }

    void turnBack(Step step) {
        HeroState hero = step.hero;
        float headroom = step.world.bounds().ceiling() - HeroState.HEIGHT - hero.position.y;
        hero.velocity.y = Math.min(hero.velocity.y, fastestTowards(headroom));
        boolean turning = bank(step, hero.velocity);
        if (turning && !hero.turningBack && hero.stance != Stance.GROUND) {
            step.report(Event.Kind.TURN_BACK);
        }
        hero.turningBack = turning;
    }

    /** Moves the part of a velocity that could not stop in time onto the other axis. */
    private boolean bank(Step step, Vector3 velocity) {
        Bounds bounds = step.world.bounds();
        Vector3 at = step.hero.position;
        float west = -fastestTowards(at.x - bounds.minX());
        float east = fastestTowards(bounds.maxX() - at.x);
        float north = -fastestTowards(at.z - bounds.minZ());
        float south = fastestTowards(bounds.maxZ() - at.z);
        float x = MathUtils.clamp(velocity.x, west, east);
        float z = MathUtils.clamp(velocity.z, north, south);
        if (x == velocity.x && z == velocity.z) {
            return false;
        }
        float speed = Level.length(velocity);
        if (x != velocity.x) {
            z = rest(speed, x, z + step.hero.velocity.z, north, south);
        } else {
            x = rest(speed, z, x + step.hero.velocity.x, west, east);
        }
        velocity.set(x, velocity.y, z);
        return true;
    }

    /** The speed along the edge that keeps the whole: the way it drifts already, or else the way with more room. */
    private static float rest(float speed, float across, float drift, float least, float most) {
        float along = (float) Math.sqrt(Math.max(0, speed * speed - across * across));
        boolean positive = Math.abs(drift) > 1 ? drift > 0 : most > -least;
        return MathUtils.clamp(positive ? along : -along, least, most);
    }

    /** The speed from which the hero can just stop at the margin; negative once he is past it. */
    private float fastestTowards(float distance) {
        float room = distance - MARGIN;
        return room > 0 ? (float) Math.sqrt(2 * braking * room) : room;
    }
}
