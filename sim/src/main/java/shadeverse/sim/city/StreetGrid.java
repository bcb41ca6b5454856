package shadeverse.sim.city;

import java.util.ArrayList;
import java.util.List;

/** The streets, which run along lines of the 40 m grid, and the blocks between them. */
public final class StreetGrid {
    public static final float CELL = 40;
    public static final float KERB_HEIGHT = 0.15f;
    public static final float SEA_LEVEL = -2;

    /** The land, out to the edge of the quay. */
    public static final Plot ISLAND = new Plot(-305, -265, 305, 265);

    /** The park, between the centre lines of the streets round it. */
    public static final Plot PARK = new Plot(-80, -80, 80, 80);

    /** The main avenue, along which the sun sets. */
    public static final Street AVENUE = new Street(-160, 9.5f, 5.5f);

    /** The streets that run north and south, from west to east. */
    public static final List<Street> NORTH_SOUTH =
            List.of(side(-280), side(-200), side(-80), side(0), side(80), side(200), side(280));

    /** The streets that run east and west, from north to south. */
    public static final List<Street> EAST_WEST =
            List.of(side(-240), AVENUE, side(-80), side(0), side(80), side(160), side(240));

    /** A street by its centre line, the distance from there to the kerb, and the width of each pavement. */
    public record Street(float centre, float halfRoad, float pavement) {
        public float halfWidth() {
            return halfRoad + pavement;
        }
    }

    /** The land between four streets: out to the kerb, and the part of it behind the pavement. */
    public record Block(Plot kerb, Plot lots) {}

    private StreetGrid() {}

    private static Street side(float centre) {
        return new Street(centre, 6.5f, 4.5f);
    }

    /** Every block that is built on. */
    public static List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (int row = 1; row < EAST_WEST.size(); row++) {
            for (int column = 1; column < NORTH_SOUTH.size(); column++) {
                Block block = between(
                        NORTH_SOUTH.get(column - 1),
                        EAST_WEST.get(row - 1),
                        NORTH_SOUTH.get(column),
                        EAST_WEST.get(row));
                if (!PARK.contains(block.kerb().centreX(), block.kerb().centreZ())) {
                    blocks.add(block);
                }
            }
        }
        return blocks;
    }

    /** The park's block, which the two middle streets stop at. */
    public static Block parkBlock() {
        return between(side(PARK.minX()), side(PARK.minZ()), side(PARK.maxX()), side(PARK.maxZ()));
    }

    /** The outer kerb of the ring road, beyond which lies the promenade. */
    public static Plot ringRoad() {
        Street west = NORTH_SOUTH.get(0);
        Street north = EAST_WEST.get(0);
        return Plot.around(0, 0, 2 * (west.halfRoad() - west.centre()), 2 * (north.halfRoad() - north.centre()));
    }

    private static Block between(Street west, Street north, Street east, Street south) {
        return new Block(
                new Plot(
                        west.centre() + west.halfRoad(),
                        north.centre() + north.halfRoad(),
                        east.centre() - east.halfRoad(),
                        south.centre() - south.halfRoad()),
                new Plot(
                        west.centre() + west.halfWidth(),
                        north.centre() + north.halfWidth(),
                        east.centre() - east.halfWidth(),
                        south.centre() - south.halfWidth()));
    }
}
