package shadeverse.art.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.props.PropArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.harbor.Harbor;
import shadeverse.sim.harbor.Neon;
import shadeverse.sim.harbor.Tower;
import shadeverse.sim.world.Solid;

/** Everything that is seen of Neon Harbor. */
public final class HarborArt {
    private HarborArt() {}

    /** The work of adding it to the scenery, in slices of a few milliseconds. */
    public static List<Runnable> slices(Harbor harbor, Scenery scenery) {
        List<Runnable> slices = new ArrayList<>();
        for (Tower tower : harbor.towers()) {
            slices.add(() -> new TowerArt(tower, harbor.signs(), scenery).build());
        }
        slices.add(() -> Canals.ISLANDS.forEach(island -> QuayArt.island(island, scenery)));
        for (Plot span : Canals.FOOTBRIDGES) {
            slices.add(() -> QuayArt.footbridge(span, scenery));
        }
        slices.add(() -> {
            List<Solid> spans = harbor.skybridges();
            for (int i = 0; i < spans.size(); i++) {
                QuayArt.skybridge(spans.get(i), i % 2 == 0 ? Neon.CYAN : Neon.PINK, scenery);
            }
        });
        slices.add(() -> {
            Lanterns lanterns = new Lanterns(scenery);
            lanterns.acrossCanals(harbor.towers());
            lanterns.overMarket();
        });
        slices.add(() -> DockArt.containers(harbor.docks().containers(), scenery));
        slices.add(() -> harbor.docks().cranes().forEach(crane -> DockArt.crane(crane, scenery)));
        slices.add(() -> LandmarkArt.pagoda(scenery));
        slices.add(() -> WheelArt.build(scenery));
        slices.add(() -> ArenaArt.build(scenery, new Lanterns(scenery)));
        slices.add(() -> LandmarkArt.gate(scenery));
        slices.addAll(PropArt.placing(harbor.props(), scenery));
        return slices;
    }
}
