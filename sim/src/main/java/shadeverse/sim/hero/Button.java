package shadeverse.sim.hero;

/** The actions that a player presses, whatever the device. */
public enum Button {
    JUMP("jump", 1),
    WEB("web", 2),
    SHOT("shot", 4),
    MELEE("melee", 8),
    /** In the air and in the water, the dive. */
    DODGE("dodge", 16),
    /** Does nothing but what a rule has bound to it. */
    USE("use", 32);

    private final String label;
    private final int bit;

    Button(String label, int bit) {
        this.label = label;
        this.bit = bit;
    }

    /** The name that a script uses. */
    public String label() {
        return label;
    }

    /** This button's place in the masks of a {@link Command}. */
    public int bit() {
        return bit;
    }
}
