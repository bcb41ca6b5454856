package shadeverse.sim.hero;

/** What a rule can bar a hero from. */
public enum Verb {
    /** Every control at once, as in a countdown. */
    MOVE("move", 1),
    /** Swings and springs. */
    WEB("web", 2),
    GLIDE("glide", 4),
    FLY("fly", 8);

    private final String label;
    private final int bit;

    Verb(String label, int bit) {
        this.label = label;
        this.bit = bit;
    }

    /** The name that a rule uses. */
    public String label() {
        return label;
    }

    /** Its place in {@link HeroState#barred}. */
    public int bit() {
        return bit;
    }
}
