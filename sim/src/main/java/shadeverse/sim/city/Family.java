package shadeverse.sim.city;

/** A kind of building, and the heights that it comes in. */
public enum Family {
    WALK_UP(7, 12),
    DECO(13, 34),
    GLASS(15, 36),
    RIBBON(10, 24),
    FLATS(9, 20),
    WAREHOUSE(7, 9);

    /** Counted above the ground floor. */
    final int fewestFloors;

    final int mostFloors;

    Family(int fewestFloors, int mostFloors) {
        this.fewestFloors = fewestFloors;
        this.mostFloors = mostFloors;
    }

    public boolean holdsOffices() {
        return this == GLASS || this == RIBBON || this == DECO;
    }
}
