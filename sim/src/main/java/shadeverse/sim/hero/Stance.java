package shadeverse.sim.hero;

/** Which verb is moving the hero. */
public enum Stance {
    /** Standing or running on a street, a roof or a prop. */
    GROUND("ground"),
    /** Jumping, falling or diving. */
    AIR("air"),
    /** Hanging from a line. */
    SWING("swing"),
    /** Launched along a line. */
    SPRING("spring"),
    GLIDE("glide"),
    FLY("fly"),
    /** Running on, crawling on or clinging to a wall. */
    WALL("wall"),
    /** Going over the top edge of a wall or a low prop. */
    VAULT("vault"),
    /** On the water or under it. */
    SWIM("swim"),
    /** In a {@link Strike}, on foot or in the air. */
    ATTACK("attack"),
    DODGE("dodge"),
    /** Out of health, until he gets up. */
    DOWN("down");

    private final String label;

    Stance(String label) {
        this.label = label;
    }

    /** Whether something holds the hero up, so that a swing from here has first to reel him away. */
    public boolean isAtRest() {
        return this == GROUND || this == WALL || this == SWIM;
    }

    public boolean isFighting() {
        return this == ATTACK || this == DODGE || this == DOWN;
    }

    /** The name that {@code simulate} and the page's status print. */
    public String label() {
        return label;
    }
}
