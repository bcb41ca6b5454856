package shadeverse.art.robots.motion;

/** One way of being built: it chooses a robot's pose, and then puts each part where that pose has it. */
interface Rig {
    Joint[] joints();

    void choose(Cue cue, Posture pose);

    /** Takes the seconds since the last time, or infinity to start afresh */
    void assemble(Cue cue, float[] dials, float seconds);
}
