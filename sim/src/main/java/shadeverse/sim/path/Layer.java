package shadeverse.sim.path;

import shadeverse.sim.city.StreetGrid;

/** One of the occupancy maps, with the heights between which a solid blocks it. */
public enum Layer {
    GROUND(StreetGrid.SEA_LEVEL, 3.2f),
    WATER(StreetGrid.SEA_LEVEL - 1.5f, StreetGrid.SEA_LEVEL + 2.6f),
    AIR(4.8f, 7.5f);

    /** What stands higher than this is on a roof or a deck, of which the maps know nothing. */
    public static final float GROUND_TOP = 3;

    final float bottom;
    public final float top;

    Layer(float bottom, float top) {
        this.bottom = bottom;
        this.top = top;
    }
}
