package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.world.Solid;

/**
 * One building: boxes with walls and a flat roof, from the one on the pavement to the highest, and a crown on that.
 *
 * @param seed decides its colours and ornament
 * @param streetSides the sides of its lot that face a street
 */
public record Building(
        Family family,
        int seed,
        List<Side> streetSides,
        List<Solid> masses,
        Crown crown,
        List<CrownPiece> crownPieces) {
    public static final float GROUND_FLOOR = 5.2f;
    public static final float FLOOR = 3.5f;
    public static final float PARAPET_HEIGHT = 0.8f;
    public static final float PARAPET_THICKNESS = 0.5f;

    /** The height of a roof over this many floors, not counting the ground floor. */
    public static float roofOver(int floors) {
        return GROUND_FLOOR + floors * FLOOR;
    }

    public static List<Solid> parapetsOf(Solid mass) {
        List<Solid> parapets = new ArrayList<>();
        for (Side side : Side.ALL) {
            parapets.add(Plot.under(mass)
                    .strip(side, PARAPET_THICKNESS)
                    .raised(Solid.Kind.PROP, mass.maxY(), mass.maxY() + PARAPET_HEIGHT));
        }
        return parapets;
    }

    public boolean onWaterfront() {
        return Waterfront.borders(Plot.under(base()));
    }

    public Solid base() {
        return masses.get(0);
    }

    public Solid top() {
        return masses.get(masses.size() - 1);
    }
}
