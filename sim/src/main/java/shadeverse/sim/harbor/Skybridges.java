package shadeverse.sim.harbor;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/** Covered walks across the canals, high enough to swing under and from. None crosses the view of the pagoda. */
final class Skybridges {
    static final float LOWEST = 48;

    private static final float WIDTH = 4.5f;
    private static final float HEIGHT = 4.2f;
    private static final float SHORTEST = 23;
    private static final float LONGEST = 42;

    private Skybridges() {}

    static List<Solid> between(List<Tower> towers, Dice random) {
        List<Solid> masses = new ArrayList<>();
        for (Tower tower : towers) {
            masses.addAll(tower.body().masses());
        }
        List<Solid> spans = new ArrayList<>();
        for (Solid from : masses) {
            for (Solid to : masses) {
                float low = Math.max(LOWEST, Math.max(from.minY(), to.minY()) + 2);
                float high = Math.min(from.maxY(), to.maxY()) - HEIGHT - 3;
                Plot gap = low < high ? Gap.between(Plot.under(from), Plot.under(to), LONGEST, 2 * WIDTH) : null;
                if (gap == null) {
                    continue;
                }
                boolean eastWest = to.minX() > from.maxX();
                Plot plot = Plot.around(
                        gap.centreX(), gap.centreZ(), eastWest ? gap.width() : WIDTH, eastWest ? WIDTH : gap.depth());
                float floor = MathUtils.lerp(low, high, random.nextFloat());
                if (plot.width() + plot.depth() - WIDTH > SHORTEST
                        && !plot.contains(plot.centreX(), 0)
                        && isClear(plot.inset(0.1f), floor, masses)
                        && isClear(plot.inset(-18), 0, spans)) {
                    spans.add(plot.raised(Solid.Kind.BUILDING, floor, floor + HEIGHT));
                }
            }
        }
        return List.copyOf(spans);
    }

    private static boolean isClear(Plot plot, float above, List<Solid> others) {
        for (Solid other : others) {
            if (other.maxY() > above && Plot.under(other).overlaps(plot)) {
                return false;
            }
        }
        return true;
    }
}
