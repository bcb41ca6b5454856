package shadeverse.sim.harbor;

import org.jspecify.annotations.Nullable;
import shadeverse.sim.city.Plot;

/** Finds room for a bridge. */
public final class Gap {
    private Gap() {}

    /** The rectangle between a plot and one due east or south of it, if they are close and share enough frontage. */
    public static @Nullable Plot between(Plot from, Plot to, float longest, float leastFrontage) {
        float west = Math.max(from.minX(), to.minX());
        float east = Math.min(from.maxX(), to.maxX());
        float north = Math.max(from.minZ(), to.minZ());
        float south = Math.min(from.maxZ(), to.maxZ());
        if (to.minX() > from.maxX() && west - east <= longest && south - north >= leastFrontage) {
            return new Plot(east, north, west, south);
        }
        if (to.minZ() > from.maxZ() && north - south <= longest && east - west >= leastFrontage) {
            return new Plot(west, south, east, north);
        }
        return null;
    }
}
