package shadeverse.sim.city;

/** What stands on a building's highest roof. The last three each top one landmark. */
public enum Crown {
    /** Nothing: the roof is free for water towers, gardens and signs. */
    FLAT,
    PYRAMID,
    MANSARD,
    LANTERN,
    SPIRE,
    CLOCK,
    HALO;

    public boolean marksLandmark() {
        return this == SPIRE || this == CLOCK || this == HALO;
    }
}
