package shadeverse.sim.hero;

/** How much a player wants swings to be steered round buildings. */
public enum SwingAssist {
    OFF(0),
    NORMAL(1),
    STRONG(1.6f);

    /** Multiplies how far ahead a swing looks for open street, and how far it may bend the stick to find it. */
    public final float share;

    SwingAssist(float share) {
        this.share = share;
    }
}
