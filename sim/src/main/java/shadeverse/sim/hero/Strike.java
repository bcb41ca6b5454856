package shadeverse.sim.hero;

/** What a hero in {@link Stance#ATTACK} is doing. */
public enum Strike {
    JAB("jab"),
    CROSS("cross"),
    /** A full turn, which catches all who stand round him. */
    HOOK("hook"),
    LAUNCHER("launcher"),
    /** A leap after a launched robot, and a dive that drives it into the ground. */
    SPIKE("spike"),
    /** In the air. Its damage comes from his speed. */
    KICK("kick"),
    /** The drop that ends in {@link #SLAM}. */
    PLUNGE("plunge"),
    SLAM("slam"),
    SHOCK("shock");

    private final String label;

    Strike(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** How far above the hero's soles the fist or foot lands. */
    public float height() {
        return switch (this) {
            case SPIKE, SLAM -> 0.1f;
            case KICK -> 0.8f;
            default -> 1.35f;
        };
    }

    /** The strike that a press leads to after this one. */
    public Strike next() {
        return switch (this) {
            case JAB -> CROSS;
            case CROSS -> HOOK;
            case HOOK -> LAUNCHER;
            case LAUNCHER, SPIKE, KICK, PLUNGE, SLAM, SHOCK -> JAB;
        };
    }
}
