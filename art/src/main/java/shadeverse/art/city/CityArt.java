package shadeverse.art.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.city.StreetGrid;

/** Everything that is seen of a city. */
public final class CityArt {
    private CityArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(City city, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            slices.add(() -> scenery.part(500)
                    .floor(
                            block.kerb().minX(),
                            block.kerb().minZ(),
                            block.kerb().maxX(),
                            block.kerb().maxZ(),
                            0));
        }
        return slices;
    }
}
