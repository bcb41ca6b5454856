package shadeverse.sim.world;

/** Which solids a sweep or a ray stops at. */
public enum Blockers {
    /** All that a body cannot pass. */
    BODY,
    /** All that hides what is behind it: poles do not. */
    SIGHT,
    /** The ground and the buildings, without their clutter. */
    STRUCTURE;

    boolean include(Solid.Kind kind) {
        return kind == Solid.Kind.GROUND
                || kind == Solid.Kind.BUILDING
                || (kind == Solid.Kind.PROP && this != STRUCTURE)
                || (kind == Solid.Kind.POLE && this == BODY);
    }
}
