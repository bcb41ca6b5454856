package shadeverse.art.hero.cape;

import com.badlogic.gdx.math.Vector3;

/** A tailor's pattern: ribs that run from the shoulders to the hem, sewn side by side into one or more strips. */
public abstract class CapeCut {
    public final int strips;

    /** The ribs in each strip. */
    public final int columns;

    /** How stout a body the cloth must clear, where Shadow's is 1. */
    final float girth;

    /** The most degrees that it rises off the back. Past a right angle it falls toward the head. */
    final float mostLift;

    CapeCut(int strips, int columns, float girth, float mostLift) {
        this.mostLift = mostLift;
        this.strips = strips;
        this.columns = columns;
        this.girth = girth;
    }

    /** From -1 for the leftmost rib to 1 for the rightmost. */
    public abstract float across(int rib);

    /** Where a rib leaves the neck, in the chest's frame. */
    abstract Vector3 root(float across, Vector3 out);

    /** Degrees from straight down the back to this rib. It is linear in the gale and in the wings. */
    abstract float fan(float across, float down, float gale, float wings);

    abstract float length(float across, float aside, float wings);

    /** Metres that loose cloth lies to the right of its rib, which keeps a ribbon wide however it bends. */
    abstract float spread(float across, float down);

    /** Turns by which the waves on this rib are ahead. */
    abstract float phase(float across, float aside);

    /** Metres that loose cloth stands off its rib. */
    abstract float belly(float across, float down);

    /** Metres that it rises and falls by as well, as a wave passes. */
    abstract float twist(float across, float down);

    /** 1 on the ridge of a fold and -1 in its trough. */
    abstract float ridge(float across);

    /** The metres that the hem takes off a rib. */
    abstract float scallop(float across, float wings);

    /** A wing dips under the arm by these metres in a row, so that the arm shows as its bone. */
    abstract float dip(float across, float down);
}
