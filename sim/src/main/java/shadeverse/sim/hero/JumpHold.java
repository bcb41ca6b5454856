package shadeverse.sim.hero;

/** What a press of jump goes on to do if it turns into a hold. Each press does at most one of these. */
public enum JumpHold {
    NOTHING,
    /** After a jump from the ground, a wall or a line: the glide opens at the top. */
    GLIDE_AT_TOP,
    GLIDE,
    /** Pressed while gliding: a hold flies, and a tap drops out. */
    FLY
}
