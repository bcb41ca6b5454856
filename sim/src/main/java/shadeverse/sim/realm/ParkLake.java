package shadeverse.sim.realm;

import java.util.List;
import shadeverse.sim.city.park.Footbridge;
import shadeverse.sim.city.park.Lake;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** The bowl in the middle of the park, and the footbridge over it. */
final class ParkLake implements Region {
    private static final float CELL = 1;

    private final HeightPatch bowl = new HeightPatch(Lake.HOLE, CELL, Lake::height);

    @Override
    public List<Solid> solids() {
        return Footbridge.solids();
    }

    @Override
    public List<Place> places() {
        return Lake.PLACES;
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of(bowl);
    }
}
