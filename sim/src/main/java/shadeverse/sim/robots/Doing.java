package shadeverse.sim.robots;

/** What a robot is busy with. */
public enum Doing {
    /** Not in the world, until it comes back. */
    AWAY("away"),
    /** A boss in its zone. */
    WAITING("waiting"),
    PATROL("patrol"),
    /** It has just seen a hero. */
    NOTICE("notice"),
    /** Keeping its distance until it is its turn. */
    SURROUND("surround"),
    /** It is its turn, and it is getting in range. */
    CLOSE_IN("close in"),
    ATTACK("attack"),
    STAGGER("stagger"),
    /** Thrown through the air. */
    TUMBLE("tumble"),
    /** On the ground after that, and getting up. */
    FALLEN("fallen"),
    /** Caught by a Web Shock. */
    SNARED("snared"),
    /** A boss whose guard is open. */
    STUNNED("stunned"),
    /** On its jets: a boss after a hero, or any robot over what has trapped it. */
    DASH("dash");

    private final String label;

    Doing(String label) {
        this.label = label;
    }

    /** The name that {@code simulate} prints. */
    public String label() {
        return label;
    }

    /** Whether it has one of the turns to attack its foe. */
    public boolean takesTurn() {
        return this == CLOSE_IN || this == ATTACK;
    }

    /** Whether it is in a fight. */
    public boolean engaged() {
        return this != AWAY && this != WAITING && this != PATROL;
    }
}
