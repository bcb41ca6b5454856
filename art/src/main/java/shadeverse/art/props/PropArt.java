package shadeverse.art.props;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.props.ground.Pavements;
import shadeverse.art.props.ground.Roads;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.City;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;

/** The ground of a city, and everything on it but the buildings. */
public final class PropArt {
    private PropArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(City city, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        slices.add(() -> Roads.lay(scenery));
        slices.add(() -> Pavements.promenade(scenery));
        for (StreetGrid.Block block : StreetGrid.blocks()) {
            slices.add(() -> {
                Pavements.around(block, scenery);
                scenery.groundLight.darken(block.lots(), 3.5f, 0.3f);
            });
        }
        slices.add(() -> {
            Pavements.around(StreetGrid.parkBlock(), scenery);
            Plot lawn = StreetGrid.parkBlock().lots();
            scenery.part(500).tint(0x86A85A).floor(lawn.minX(), lawn.minZ(), lawn.maxX(), lawn.maxZ(), 0.17f);
        });
        return slices;
    }
}
