package shadeverse.art.robots.model;

import java.util.List;

/**
 * Where the joints of a two-legged robot are, in metres. Its parts come in this order: hips, chest, head; then left and
 * right of thigh, shin, foot, upper arm, forearm, hand and each fitting. One with no arms leaves those out.
 *
 * @param waist from the hips up to the chest's joint, from which the neck, shoulders and fittings are measured
 * @param bulky whether its arms are too heavy to hold up as a boxer's
 */
public record Physique(
        Legs legs, float waist, float neckY, float neckZ, Arms arms, boolean bulky, List<Fitting> fittings) {
    /** The knee is 1 if it bends forward, and -1 if backward as a bird's seems to */
    public record Legs(float hipX, float hipY, float thigh, float shin, float ankle, float knee) {}

    public record Arms(float shoulderX, float shoulderY, float upper, float fore) {
        public static final Arms NONE = new Arms(0, 0, 0, 0);

        public float length() {
            return upper + fore;
        }
    }

    /** A pair of things on the chest that move by themselves. The place is that of the right one's hinge. */
    public record Fitting(Kind kind, float x, float y, float z) {
        public static final int ALWAYS = -9;

        public enum Kind {
            /** Follows the aim, and recoils. */
            GUN(ALWAYS),
            /** Armour that swings open with the guard. A boss sheds it after its first phase. */
            DOOR(0),
            /** The same, but it lifts. */
            PAULDRON(0),
            /** Rises for the second phase. */
            PYLON(1),
            /** Spreads for a dash, and for the third phase. */
            WING(ALWAYS);

            /** The only phase in which it is worn. */
            public final int phase;

            Kind(int phase) {
                this.phase = phase;
            }
        }
    }
}
