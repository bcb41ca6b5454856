package shadeverse.sim.event;

/**
 * Something that happened to a hero. The tick and the source identify it, so a replayed tick need not repeat its effects.
 *
 * @param source the hero's id
 * @param x with y and z, where it happened: the hero's feet unless the kind says otherwise
 * @param speed in metres a second: the hero's speed unless the kind says otherwise
 */
public record Event(Kind kind, int tick, int source, float x, float y, float z, float speed) {
    public enum Kind {
        JUMP,
        /** Also the jump that drops out of a glide. */
        DOUBLE_JUMP,
        WALL_JUMP,
        /** The speed is that of the fall. */
        LAND,
        /** Reported in place of {@link #LAND} after a very fast fall. */
        HARD_LAND,
        /** The place is the anchor. */
        WEB_ATTACH,
        /** The place is where the shot gives out, in mid air. */
        WEB_MISS,
        /** The line was let go. The speed is upward speed, so a rising release is positive. */
        WEB_RELEASE,
        /** The place is the anchor. */
        SPRING,
        DIVE,
        GLIDE,
        FLY,
        /** The speed is that of the approach. */
        WALL_GRAB,
        VAULT,
        /** The feet met the water. The place is on its surface. */
        SPLASH,
        /** The hero is bursting out of the water. The place is on its surface. */
        BREACH,
        /** A vehicle ran into the hero. The speed is that at which it closed. */
        SHOVED,
        /** The edge of the world began to turn the hero round. */
        TURN_BACK
    }
}
