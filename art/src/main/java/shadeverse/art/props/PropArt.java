package shadeverse.art.props;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.props.ground.Pavements;
import shadeverse.art.props.ground.Railing;
import shadeverse.art.props.ground.Roads;
import shadeverse.art.props.park.FootbridgeArt;
import shadeverse.art.props.park.Lawn;
import shadeverse.art.props.park.Walks;
import shadeverse.art.props.roof.Lookout;
import shadeverse.art.props.street.Bunting;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.props.Prop;

/** The ground of a city, and everything on it but the buildings. */
public final class PropArt {
    private static final int PROPS_IN_A_SLICE = 50;

    private PropArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(City city, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        slices.add(() -> Roads.lay(scenery));
        slices.add(() -> Pavements.promenade(scenery));
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            slices.add(() -> {
                Pavements.around(block, scenery);
                Bunting.beside(block, scenery);
                scenery.groundLight.darken(block.lots(), 3.5f, 0.3f);
            });
        }
        slices.add(() -> Pavements.around(StreetGrid.parkBlock(), scenery));
        slices.add(() -> Lawn.lay(city.props(), scenery));
        slices.add(() -> Walks.lay(scenery));
        slices.add(() -> FootbridgeArt.build(scenery));
        slices.add(() -> Railing.build(scenery));
        slices.add(() -> Lookout.dress(city.rooftop(), scenery));
        slices.addAll(placing(city.props(), scenery));
        return slices;
    }

    /** The same for props alone, wherever they stand. */
    public static List<Runnable> placing(List<Prop> props, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        Catalogue catalogue = new Catalogue();
        for (int first = 0; first < props.size(); first += PROPS_IN_A_SLICE) {
            List<Prop> batch = props.subList(first, Math.min(props.size(), first + PROPS_IN_A_SLICE));
            slices.add(() -> batch.forEach(prop -> catalogue.modelOf(prop).place(prop, scenery)));
        }
        return slices;
    }
}
