package shadeverse.sim.event;

/**
 * Something that happened. The tick and the source identify it, so a replayed tick need not repeat its effects.
 *
 * @param source the hero's id unless the kind says otherwise
 * @param x with y and z, where it happened: the hero's feet unless the kind says otherwise
 * @param amount the hero's speed in metres a second unless the kind says otherwise
 */
public record Event(Kind kind, int tick, int source, float x, float y, float z, float amount) {
    /** Whether its source is a hero. */
    public boolean ofHero() {
        return source >= 0 && kind.ofHero();
    }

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
        TURN_BACK,
        /** He tried a verb that is barred. The amount is its bit. */
        BARRED,
        /** A strike began. */
        SWISH,
        DODGE,
        /** A blow hurt a robot. The place is where it landed, and the amount its damage. */
        HIT,
        /** The same, for one that glanced off. */
        CLANK,
        /** For these the place is the robot's, and the amount its height. */
        GUARD_BROKEN,
        KNOCK_OUT,
        /** A robot was driven into the ground. */
        CRASH,
        SNARE,
        SHOCK,
        YANK,
        SHOT,
        /** For these two the amount is the radius. */
        SLAM,
        BLAST,
        /** The place is where the blow came from, and the amount the number of the thing that it broke. */
        SMASH,
        /** The place is where the wound came from, and the amount its damage. */
        HURT,
        DOWNED,
        GOT_UP,
        /** From here on, the source is a robot's id. */
        NOTICE,
        /** It is winding up. The amount is the seconds until it strikes. */
        TELEGRAPH,
        BOLT,
        /** The amount is the radius. */
        STOMP,
        /** A boss went on to its next phase. */
        PHASE,
        /** It has no source. */
        BOLT_POP;

        /** Whether its source, if it has one, is a hero and not a robot. */
        public boolean ofHero() {
            return compareTo(NOTICE) < 0;
        }
    }
}
