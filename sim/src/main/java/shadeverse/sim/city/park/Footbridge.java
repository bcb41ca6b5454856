package shadeverse.sim.city.park;

import static shadeverse.sim.city.StreetGrid.KERB_HEIGHT;

import com.badlogic.gdx.math.Interpolation;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Three arches that carry the trail north and south over the lake. Its two halves mirror each other about z = 0. */
public final class Footbridge {
    public static final float X = -5;
    public static final float HALF_LENGTH = 34.5f;
    public static final float WIDTH = 4.4f;
    public static final float RAIL_HEIGHT = 1;
    public static final Plot PLOT = Plot.around(X, 0, WIDTH, 2 * HALF_LENGTH);

    /** The piers and abutments stand on this, under the bed. */
    public static final float FOOTING = -7;

    /** The arches rise from this height, just under the water. */
    public static final float SPRING = -2.2f;

    /** From north to south. */
    public static final List<Arch> ARCHES = List.of(new Arch(-16, 5.5f), new Arch(0, 8.5f), new Arch(16, 5.5f));

    /** No tread is further than this above the smooth deck. */
    static final float CLEARANCE = 0.1f;

    private static final float RISE = 3.2f;
    private static final float KEYSTONE = 0.95f;
    private static final float RAIL_THICKNESS = 0.3f;

    /** The deck is solid as treads this long, each a few centimetres above the last. */
    private static final float TREAD = 0.5f;

    private static final int TREADS_IN_A_RAIL = 3;

    /** Half an ellipse. */
    public record Arch(float centre, float halfSpan) {
        public float rise() {
            return deck(centre) - KEYSTONE - SPRING;
        }
    }

    private Footbridge() {}

    /** The height of the walkway, which leaves the trail level at each end. */
    public static float deck(float z) {
        return KERB_HEIGHT + RISE * Interpolation.smooth.apply(Math.max(0, 1 - Math.abs(z) / HALF_LENGTH));
    }

    /** The height of the lowest stone. */
    public static float underside(float z) {
        for (Arch arch : ARCHES) {
            float aside = (z - arch.centre()) / arch.halfSpan();
            if (Math.abs(aside) < 1) {
                return SPRING + arch.rise() * (float) Math.sqrt(1 - aside * aside);
            }
        }
        return FOOTING;
    }

    public static List<Solid> solids() {
        List<Solid> solids = new ArrayList<>();
        for (int tread = 0; tread * TREAD < PLOT.depth(); tread++) {
            float z = PLOT.minZ() + (tread + 0.5f) * TREAD;
            solids.add(Plot.around(X, z, WIDTH, TREAD).raised(Solid.Kind.GROUND, underside(z), deck(z)));
            if (tread % TREADS_IN_A_RAIL == 1) {
                for (Side side : List.of(Side.WEST, Side.EAST)) {
                    solids.add(Plot.around(X, z, WIDTH, TREAD * TREADS_IN_A_RAIL)
                            .strip(side, RAIL_THICKNESS)
                            .raised(Solid.Kind.PROP, deck(z) - CLEARANCE, deck(z) + RAIL_HEIGHT));
                }
            }
        }
        return solids;
    }
}
