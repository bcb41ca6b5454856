package shadeverse.art.robots.motion;

/** One way of being built: it chooses a robot's pose, and then puts each part where that pose has it. */
interface Rig {
    Joint[] joints();

    /** Whether a part belongs only to the phase before this one. */
    default boolean outgrew(int part, int phase) {
        return false;
    }

    void choose(Cue cue, Posture pose);

    /** Takes the seconds since the last time, or infinity to start afresh */
    void assemble(Cue cue, float[] dials, float seconds);
}
