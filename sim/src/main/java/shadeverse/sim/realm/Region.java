package shadeverse.sim.realm;

import java.util.List;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** One part of the map, as the rules see it. */
public interface Region {
    List<Solid> solids();

    List<Place> places();

    List<HeightPatch> patches();
}
