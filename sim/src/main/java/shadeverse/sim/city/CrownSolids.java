package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.world.Solid;

/** The boxes that make each crown solid. The pictures are drawn round these same boxes. */
final class CrownSolids {
    private CrownSolids() {}

    static List<Solid> of(Crown crown, Solid top) {
        Plot roof = Plot.under(top);
        float y = top.maxY();
        float narrowest = Math.min(roof.width(), roof.depth());
        List<Solid> solids = new ArrayList<>();
        switch (crown) {
            case FLAT -> {}
            case MANSARD -> solids.add(roof.inset(1.6f).raised(Solid.Kind.BUILDING, y, y + 4.2f));
            case PYRAMID -> taper(solids, roof.inset(1), y, narrowest * 0.75f);
            case LANTERN -> {
                solids.add(roof.inset(narrowest * 0.2f).raised(Solid.Kind.BUILDING, y, y + 4.5f));
                solids.add(roof.inset(narrowest * 0.32f).raised(Solid.Kind.BUILDING, y + 4.5f, y + 8));
                solids.add(mast(roof, y + 8, 13));
            }
            case SPIRE -> {
                taper(solids, roof.inset(0.8f), y, 22);
                solids.add(mast(roof, y + 22, 18));
            }
            case CLOCK -> {
                solids.add(roof.inset(1).raised(Solid.Kind.BUILDING, y, y + 13));
                taper(solids, roof.inset(1), y + 13, 19);
            }
            case HALO -> {
                solids.add(roof.inset(4).raised(Solid.Kind.BUILDING, y, y + 5));
                solids.add(mast(roof, y + 5, 27));
            }
        }
        return List.copyOf(solids);
    }

    /** Steps whose faces cross the slope of a pyramid halfway up each. */
    private static void taper(List<Solid> into, Plot foot, float y, float height) {
        int steps = 5;
        for (int step = 0; step < steps; step++) {
            float drawnIn = (step + 0.5f) / steps / 2;
            into.add(foot.inset(foot.width() * drawnIn, foot.depth() * drawnIn)
                    .raised(Solid.Kind.BUILDING, y + height * step / steps, y + height * (step + 1) / steps));
        }
    }

    private static Solid mast(Plot roof, float y, float height) {
        return Solid.standing(Solid.Kind.POLE, roof.centreX(), y, roof.centreZ(), 0.5f, height, 0.5f);
    }
}
