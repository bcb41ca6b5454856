package shadeverse.sim.realm;

import java.util.List;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.isles.Seabed;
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
        return List.of(
                afloat("sea", 625, 150, 296, -5),
                // Looking up this far lowers the chase camera's eye to the surface, where it rides the waves.
                afloat("waterline", Seabed.FLOAT.centreX(), Seabed.FLOAT.centreZ(), 272, 6),
                new Place("underwater", Seabed.GARDEN.centreX(), -11.5f, Seabed.GARDEN.centreZ(), 272, 9));
    }

    private static Place afloat(String name, float x, float z, float heading, float pitch) {
        float surface = Waves.height(x, z, Terrain.seabed(x, z), 0);
        return new Place(name, x, surface - HeroState.FLOATING_DEPTH, z, heading, pitch);
    }

    @Override
    public List<HeightPatch> patches() {
        return List.of();
    }
}
