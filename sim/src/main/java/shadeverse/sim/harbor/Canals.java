package shadeverse.sim.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.world.Solid;

/** The harbor's land, which is islands, and the footbridges between them. The canals are what is left. */
public final class Canals {
    public static final float QUAY_TOP = StreetGrid.KERB_HEIGHT;
    public static final float BED = -20;

    /** The walk between the water and the walls. */
    public static final float QUAY_WIDTH = 5;

    public static final float FOOTBRIDGE_RISE = 2;

    /** Where the bridge lands. The night market fills its middle. */
    public static final Plot MARKET = new Plot(1105, -82, 1153, 82);

    /** How much of each end of that island a tower takes. */
    public static final float MARKET_TOWER_DEPTH = 44;

    public static final Plot FAIR = new Plot(1105, -170, 1153, -96);
    public static final Plot DOCKS = new Plot(1105, 96, 1309, 170);
    public static final Plot TEMPLE = new Plot(1401, -34, 1465, 34);

    /** The islands that are all towers. */
    public static final List<Plot> BLOCKS = blocks();

    public static final List<Plot> ISLANDS = islands();

    /** Each spans its longer side. */
    public static final List<Plot> FOOTBRIDGES = footbridges();

    private static final float FOOTBRIDGE_WIDTH = 4.4f;
    private static final int TREADS = 20;

    private Canals() {}

    /** The height of a footbridge's walk, a share of the way across. */
    public static float archHeight(float share) {
        return QUAY_TOP + FOOTBRIDGE_RISE * 4 * share * (1 - share);
    }

    static void addSolids(List<Solid> into) {
        for (Plot island : ISLANDS) {
            into.add(island.raised(Solid.Kind.GROUND, BED, QUAY_TOP));
        }
        for (Plot span : FOOTBRIDGES) {
            boolean eastWest = span.width() > span.depth();
            for (int tread = 0; tread < TREADS; tread++) {
                float share = (tread + 0.5f) / TREADS;
                Plot plot = eastWest
                        ? Plot.around(
                                span.minX() + share * span.width(), span.centreZ(), span.width() / TREADS, span.depth())
                        : Plot.around(
                                span.centreX(),
                                span.minZ() + share * span.depth(),
                                span.width(),
                                span.depth() / TREADS);
                float top = archHeight(share);
                into.add(plot.raised(Solid.Kind.GROUND, top - 0.5f, top));
                for (Side side : eastWest ? List.of(Side.NORTH, Side.SOUTH) : List.of(Side.EAST, Side.WEST)) {
                    into.add(plot.strip(side, 0.2f).raised(Solid.Kind.PROP, top, top + 1));
                }
            }
        }
    }

    private static List<Plot> blocks() {
        List<Plot> blocks = new ArrayList<>();
        for (int column = 0; column < 4; column++) {
            float west = 1167 + 78 * column;
            float inner = column < 3 ? 10 : 48;
            blocks.add(new Plot(west, -170, west + 64, -96));
            blocks.add(new Plot(west, -82, west + 64, -inner));
            blocks.add(new Plot(west, inner, west + 64, 82));
            if (column >= 2) {
                blocks.add(new Plot(west, 96, west + 64, 170));
            }
        }
        return List.copyOf(blocks);
    }

    private static List<Plot> islands() {
        List<Plot> islands = new ArrayList<>(BLOCKS);
        islands.addAll(List.of(MARKET, FAIR, DOCKS, TEMPLE));
        return List.copyOf(islands);
    }

    /** One between every two islands that face each other across a canal. */
    private static List<Plot> footbridges() {
        List<Plot> spans = new ArrayList<>();
        for (Plot from : ISLANDS) {
            for (Plot to : ISLANDS) {
                Plot gap = Gap.between(from, to, 20, 20);
                if (gap != null) {
                    boolean eastWest = to.minX() > from.maxX();
                    spans.add(Plot.around(
                            gap.centreX(),
                            gap.centreZ(),
                            eastWest ? gap.width() : FOOTBRIDGE_WIDTH,
                            eastWest ? FOOTBRIDGE_WIDTH : gap.depth()));
                }
            }
        }
        return List.copyOf(spans);
    }
}
