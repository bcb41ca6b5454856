package shadeverse.art.props.ground;

import static shadeverse.art.props.ground.GroundTiles.APPROACH;
import static shadeverse.art.props.ground.GroundTiles.UNDER_KERB;

import java.util.List;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.StreetGrid.Street;

/**
 * The carriageways. Every stretch and junction is cut into the same strips (two halves, the centre line and any tramway), so
 * that neighbours share their corners and no crack opens between them.
 */
public final class Roads {
    public static final int ASPHALT = 0x646C70;
    public static final int WHITE_PAINT = 0xF4EEE0;
    public static final int YELLOW_PAINT = 0xF5C451;
    /** Past this the lines on a road and the kerbs beside it are thinner than a pixel. */
    static final float DETAIL_REACH = 240;

    private static final float MEDIAN = 0.3f;
    private static final int SETTS = 0x9A7C74;
    private static final int PALE_SETTS = 0xB0A498;
    private static final float CROSSING = 3.6f;

    private static final float LONGEST_QUAD = 30;

    private final Scenery scenery;
    private final Street street;
    private final boolean eastWest;
    private final float edge;
    /** The width of each half's paving: the avenue's inner lanes are a tramway. */
    private final float setts;

    private Roads(Scenery scenery, Street street, boolean eastWest) {
        this.scenery = scenery;
        this.street = street;
        this.eastWest = eastWest;
        edge = street.halfRoad() + UNDER_KERB;
        setts = street.equals(StreetGrid.AVENUE) ? GroundTiles.TRAMWAY.width() : 0;
    }

    public static void lay(Scenery scenery) {
        for (Street street : StreetGrid.EAST_WEST) {
            new Roads(scenery, street, true).between(StreetGrid.NORTH_SOUTH);
        }
        for (Street street : StreetGrid.NORTH_SOUTH) {
            new Roads(scenery, street, false).between(StreetGrid.EAST_WEST);
        }
    }

    private void between(List<Street> crossings) {
        for (int i = 0; i < crossings.size(); i++) {
            Street cross = crossings.get(i);
            if (eastWest && outsidePark(cross.centre())) {
                junction(cross);
            }
            if (i > 0 && outsidePark((crossings.get(i - 1).centre() + cross.centre()) / 2)) {
                Street before = crossings.get(i - 1);
                stretch(
                        before.centre() + before.halfRoad() + UNDER_KERB,
                        cross.centre() - cross.halfRoad() - UNDER_KERB);
            }
        }
    }

    /** The park is square, so it does not matter which way the street runs. */
    private boolean outsidePark(float along) {
        return !StreetGrid.PARK.inset(1).contains(along, street.centre());
    }

    private void junction(Street cross) {
        Brush brush = brush().tile(GroundTiles.ASPHALT);
        float reach = cross.halfRoad() + UNDER_KERB;
        float[] along = {-reach, -MEDIAN, MEDIAN, reach};

        bare(
                scenery.standInFor(brush, Part.ALWAYS).tint(ASPHALT),
                cross.centre() - reach,
                cross.centre() + reach,
                -edge,
                edge);
        for (int cell = 0; cell < 9; cell++) {
            float from = cross.centre() + along[cell / 3];
            float to = cross.centre() + along[cell / 3 + 1];
            if (cell % 3 == 1) {
                bare(brush.tile(GroundTiles.ASPHALT), from, to, -MEDIAN, MEDIAN);
            } else {
                int way = cell % 3 - 1;
                bare(
                        brush.tile(GroundTiles.ASPHALT),
                        from,
                        to,
                        Math.min(way * (MEDIAN + setts), way * edge),
                        Math.max(way * (MEDIAN + setts), way * edge));
                tramway(brush, way > 0 ? from : to, way > 0 ? to : from, way);
            }
        }
    }

    private void stretch(float from, float to) {
        float start = from + CROSSING + APPROACH;
        float end = to - CROSSING - APPROACH;
        boolean wide = street.equals(StreetGrid.AVENUE);
        Tile lanes = wide ? GroundTiles.TWO_LANES : GroundTiles.ONE_LANE;
        Tile stop = wide ? GroundTiles.TWO_LANES_STOP : GroundTiles.ONE_LANE_STOP;
        Brush brush = brush();
        crossing(brush, from, from + CROSSING);
        piece(brush, from + CROSSING, start, lanes, stop);
        int pieces = (int) Math.ceil((end - start) / LONGEST_QUAD);
        float length = (end - start) / pieces;
        for (int i = 0; i < pieces; i++) {
            piece(brush, start + i * length, i == pieces - 1 ? end : start + (i + 1) * length, lanes, lanes);
        }
        piece(brush, end, to - CROSSING, stop, lanes);
        crossing(brush, to - CROSSING, to);
        distantStretch(scenery.standInFor(brush, Part.ALWAYS).tint(ASPHALT), from, to);
        new RoadWear(scenery, street, eastWest).strew(from + CROSSING, to - CROSSING);
    }

    /** The two crossings, and between them three bands in the colours that the lanes and the centre line blur into. */
    private void distantStretch(Brush brush, float from, float to) {
        brush.tile(GroundTiles.STRIPES).trim(WHITE_PAINT);
        bare(brush, from, from + CROSSING, -edge, edge);
        bare(brush, to - CROSSING, to, -edge, edge);
        float half = MEDIAN + setts;
        brush.tile(Tile.PLAIN).tint(Pixels.mix(ASPHALT, WHITE_PAINT, 0.05f));
        bare(brush, from + CROSSING, to - CROSSING, -edge, -half);
        bare(brush, from + CROSSING, to - CROSSING, half, edge);
        brush.tint(setts > 0 ? Pixels.shade(SETTS, 0.95f) : Pixels.mix(ASPHALT, YELLOW_PAINT, 0.55f));
        bare(brush, from + CROSSING, to - CROSSING, -half, half);
    }

    private void crossing(Brush brush, float from, float to) {
        brush.tile(GroundTiles.STRIPES).trim(WHITE_PAINT);
        float[] cuts = {-edge, -MEDIAN - setts, -MEDIAN, MEDIAN, MEDIAN + setts, edge};
        for (int i = 1; i < cuts.length; i++) {
            if (cuts[i] > cuts[i - 1]) {
                bare(brush, from, to, cuts[i - 1], cuts[i]);
            }
        }
    }

    /** Traffic keeps right: {@code onward} is the tile of the half that drives toward {@code to}. */
    private void piece(Brush brush, float from, float to, Tile onward, Tile back) {
        half(brush.tile(onward), from, to, 1);
        half(brush.tile(back), to, from, -1);
        // Two of a crossing's four stripes, squeezed, are the double centre line.
        brush.tile(GroundTiles.STRIPES).trim(YELLOW_PAINT);
        quad(brush, from, to, -MEDIAN, MEDIAN, 0, 0.5f, from / LONGEST_QUAD, to / LONGEST_QUAD);
    }

    private void half(Brush brush, float from, float to, int way) {
        float length = brush.tile().height();
        float shift = Noise.hash((int) street.centre(), way);
        float v = length == APPROACH ? 0 : way * from / length + shift;

        float inner = way * (MEDIAN + setts);
        quad(
                brush.trim(WHITE_PAINT),
                from,
                to,
                inner,
                way * edge,
                setts / brush.tile().width(),
                1,
                v,
                v + Math.abs(to - from) / length);
        tramway(brush, from, to, way);
    }

    private void tramway(Brush brush, float from, float to, int way) {
        if (setts > 0) {
            float repeat = GroundTiles.TRAMWAY.height();
            brush.tile(GroundTiles.TRAMWAY).tint(SETTS).trim(PALE_SETTS);
            quad(brush, from, to, way * MEDIAN, way * (MEDIAN + setts), 0, 1, from / repeat, to / repeat);
            brush.tint(ASPHALT);
        }
    }

    private void bare(Brush brush, float from, float to, float left, float right) {
        Tile tile = brush.tile();
        float shift = street.centre() / 70;
        float v = from % tile.height() / tile.height();
        float u = shift + left / tile.width();
        quad(brush, from, to, left, right, u, shift + right / tile.width(), v, v + (to - from) / tile.height());
    }

    private void quad(
            Brush brush, float from, float to, float left, float right, float u0, float u1, float v0, float v1) {
        brush.quad(
                corner(brush, from, left, u0, v0),
                corner(brush, from, right, u1, v0),
                corner(brush, to, right, u1, v1),
                corner(brush, to, left, u0, v1));
    }

    private int corner(Brush brush, float along, float rightward, float u, float v) {
        return eastWest
                ? brush.vertex(along, 0, street.centre() + rightward, u, v, 1)
                : brush.vertex(street.centre() - rightward, 0, along, u, v, 1);
    }

    private Brush brush() {
        return scenery.partSeenFromAbove(DETAIL_REACH).tint(ASPHALT);
    }
}
