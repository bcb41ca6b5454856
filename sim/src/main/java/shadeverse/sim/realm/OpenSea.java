package shadeverse.sim.realm;

import java.util.List;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.Solid;

/** The water south of the quay, from where the skyline is seen. */
final class OpenSea implements Region {
    @Override
    public List<Solid> solids() {
        return List.of();
    }

    @Override
    public List<Place> places() {
        return List.of();
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of();
    }
}
