package shadeverse.sim.harbor;

import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/**
 * A lit box on a wall.
 *
 * @param wall the way that its wall faces
 * @param variety picks its word or picture; it is not negative
 */
public record Sign(Kind kind, Solid box, Side wall, int neon, int variety) {
    public enum Kind {
        /** Tall, and at right angles to the wall, so that it is read along a canal. */
        BLADE,
        /** Tall, and flat on the wall. */
        BANNER,
        /** A picture many floors high. */
        SCREEN,
        /** One line of big letters. */
        MARQUEE
    }
}
