package shadeverse.art.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.props.PropArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.City;

/** Everything that is seen of a city. */
public final class CityArt {
    private CityArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(City city, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        for (Building building : city.buildings()) {
            slices.add(() -> new BuildingArt(building, city.buildings(), scenery).build());
        }
        slices.add(() -> Backdrop.build(scenery));
        slices.addAll(PropArt.slices(city, scenery));
        return slices;
    }
}
