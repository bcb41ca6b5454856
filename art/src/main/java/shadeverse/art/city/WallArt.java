package shadeverse.art.city;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Side;

/**
 * The flat face of a wall, as bands of storeys cut into columns of tiles. Every column is cut at the same heights, so no
 * crack can open. With distance the windows spread over the blank corners, until a wall with no corners can stand in.
 */
final class WallArt {
    /** Past this a wall's corners, its cornice and the piers between its shops are about a pixel wide. */
    static final float DETAIL_REACH = 250;

    /** The sky in the glass is worked out at vertices, so no quad may be much taller than this many floors. */
    private static final int FLOORS_IN_BAND = 14;

    private record Band(float bottom, float top, Tile field, Tile flank, int paint, int flankPaint) {}

    /** Where a column ends, and where it ends from afar. */
    private record Edge(float near, float far, float u) {}

    private final Facade facade;
    private final Wall wall;
    private final Style style;
    private final Livery livery;
    private final float buildingHeight;
    private final List<Band> bands = new ArrayList<>();

    WallArt(Facade facade, Livery livery, float buildingHeight) {
        this.facade = facade;
        this.livery = livery;
        this.buildingHeight = buildingHeight;
        wall = facade.wall();
        style = facade.style();
        Style.Tiles tiles = style.tiles();
        int attic = facade.floors() - 1;
        int plinth = facade.bottom() == Building.GROUND_FLOOR ? Math.min(livery.plinthFloors(), attic) : 0;
        if (plinth > 0) {
            storeys(0, plinth, HouseTiles.RUSTICATED, livery.plinth());
        }
        int shaft = attic - plinth;
        int count = (shaft + FLOORS_IN_BAND - 1) / FLOORS_IN_BAND;
        for (int band = 0; band < count; band++) {
            float bottom = facade.floor(plinth + shaft * band / count);
            float top = facade.floor(plinth + shaft * (band + 1) / count);
            bands.add(new Band(bottom, top, tiles.field(), tiles.flank(), style.wall(), livery.flank()));
        }
        storeys(attic, attic + 1, tiles.attic(), livery.attic());
    }

    private void storeys(int first, int end, Tile tile, int paint) {
        bands.add(new Band(facade.floor(first), facade.floor(end), tile, tile, paint, paint));
    }

    void build(Brush near, Brush far) {
        int bays = facade.bays();
        int flank = bays >= 5 && !style.tiles().flank().equals(style.tiles().field()) ? 1 + bays / 8 : 0;
        Tile blank = style.tiles().blank();
        float length = wall.length();
        Edge leftCorner = new Edge(facade.bevel(facade.leftEnd()), 0, 0);
        Edge leftMargin = new Edge(facade.bay(0), 0, style.margin() / blank.width());
        Edge rightMargin = new Edge(facade.bay(bays), length, 0);
        Edge rightCorner = new Edge(length - facade.bevel(facade.rightEnd()), length, leftMargin.u());
        wall.face(near, 0, 0, 1).trim(livery.accent());
        wall.face(far, 0, 0, 1).trim(livery.accent());
        for (Band band : bands) {
            int corner = flank > 0 ? band.flankPaint() : band.paint();
            quad(near.tile(blank), band, corner, leftCorner, leftMargin);
            quad(near, band, corner, rightMargin, rightCorner);
            int[] cuts = flank > 0 ? new int[] {0, flank, bays - flank, bays} : new int[] {0, bays};
            for (int column = 1; column < cuts.length; column++) {
                boolean outer = flank > 0 && column != 2;
                Tile tile = outer ? band.flank() : band.field();
                int paint = outer ? corner : band.paint();
                Edge left = edge(cuts[column - 1]);
                Edge right = edge(cuts[column]);
                quad(near.tile(tile), band, paint, left, right);
                if (!band.flank().equals(band.field()) && flank > 0) {
                    quad(far.tile(tile), band, paint, spread(left), spread(right));
                }
            }
            if (band.flank().equals(band.field()) || flank == 0) {
                quad(far.tile(band.field()), band, band.paint(), spread(edge(0)), spread(edge(bays)));
            }
        }
        far.tile(Tile.PLAIN).tint(style.trim());
        wall.panel(far, 0, facade.roof(), length, facade.roof() + Building.PARAPET_HEIGHT, 0, Wall.Uv.WHOLE);
    }

    private Edge edge(int bay) {
        return new Edge(facade.bay(bay), wall.length() * bay / facade.bays(), (float) bay / Tile.CELLS);
    }

    private static Edge spread(Edge edge) {
        return new Edge(edge.far(), edge.far(), edge.u());
    }

    /** The cut corner on the wall's right, which catches the light. It is seen from two sides, so has its own brush. */
    void bevel(Brush corner) {
        float cut = facade.bevel(facade.rightEnd());
        if (cut == 0) {
            return;
        }
        float diagonal = (float) Math.sqrt(0.5);
        Side side = wall.side();
        wall.face(corner.tile(Tile.PLAIN), diagonal, 0, diagonal).tint(Pixels.mix(style.wall(), style.trim(), 0.4f));
        for (int rung = 0; rung <= bands.size(); rung++) {
            float y = rung == 0 ? facade.bottom() : bands.get(rung - 1).top();
            wall.vertex(sliding(corner, cut), wall.length() - cut, y, 0, 0, 0, openness(y));
            corner.retreat(side.outX * cut, 0, side.outZ * cut);
            int last = wall.vertex(corner, wall.length(), y, -cut, 0, 0, openness(y));
            if (rung > 0) {
                corner.quad(last - 3, last - 2, last, last - 1);
            }
        }
    }

    private void quad(Brush brush, Band band, int paint, Edge left, Edge right) {
        brush.quad(
                vertex(brush, paint, left, band.bottom()),
                vertex(brush, paint, right, band.bottom()),
                vertex(brush, paint, right, band.top()),
                vertex(brush, paint, left, band.top()));
    }

    private int vertex(Brush brush, int paint, Edge edge, float y) {
        sliding(brush, edge.far() - edge.near()).tint(Pixels.shade(paint, 0.92f + 0.13f * y / buildingHeight));
        return wall.vertex(brush, edge.near(), y, 0, edge.u(), Facade.v(y), openness(y));
    }

    private Brush sliding(Brush brush, float rightward) {
        return brush.retreat(wall.side().outZ * rightward, 0, -wall.side().outX * rightward);
    }

    private float openness(float y) {
        boolean underCornice = y > facade.roof() - 1 && facade.free();
        boolean onRoof = y == facade.bottom() && y > Building.GROUND_FLOOR;
        return Wall.openness(y) * (underCornice ? 1 - 0.45f * style.cornice() : onRoof ? 0.82f : 1);
    }
}
