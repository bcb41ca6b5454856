package shadeverse.sim.robots;

import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.path.Occupancy;

/** What robots need of a world besides collision. The map changes in play, so each room has its own. */
public record Battlefield(Occupancy map, List<District> districts, List<Breakable> breakables, long seed) {
    /** A world with no robots. */
    public static Battlefield peaceful() {
        return new Battlefield(new Occupancy(new Plot(0, 0, 0, 0)), List.of(), List.of(), 0);
    }
}
