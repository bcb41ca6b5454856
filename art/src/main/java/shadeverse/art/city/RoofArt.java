package shadeverse.art.city;

import static shadeverse.sim.city.Building.PARAPET_HEIGHT;
import static shadeverse.sim.city.Building.PARAPET_THICKNESS;

import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;

/** The top of a mass: its cornice, its parapet and the roof inside. */
public final class RoofArt {
    /** The roof darkens toward the parapet over this many metres. */
    private static final float GUTTER = 1.6f;

    private static final float GUTTER_REACH = 110;
    private static final float DEEP_CORNICE = 0.6f;

    private static final float COPING_REACH = 36;

    private RoofArt() {}

    /** What is seen from the street. A wall that is shared with a neighbour has no overhang. */
    public static void cornice(Brush brush, Facade facade) {
        Style style = facade.style();
        Wall wall = facade.wall();
        Wall.End left = facade.leftEnd();
        Wall.End right = facade.rightEnd();
        float y = facade.roof();
        float jut = style.cornice();
        brush.tile(Tile.PLAIN).tint(style.trim());
        if (!facade.free()) {
            wall.moulding(brush, left, right, y, 0, -0.02f, 0, PARAPET_HEIGHT);
            return;
        }
        // Starting inside the wall closes the gap over a bevelled corner.
        if (jut >= DEEP_CORNICE) {
            wall.moulding(brush.tile(TrimTiles.DENTILS), left, right, y, -0.2f, -0.4f, jut, 0.4f);
            wall.moulding(brush.tile(Tile.PLAIN), left, right, y, jut, 0.4f, jut, PARAPET_HEIGHT);
        } else {
            wall.moulding(brush, left, right, y, -0.2f, -0.1f, jut, -0.1f, jut, PARAPET_HEIGHT);
        }
    }

    /** What is seen from above: the top of the parapet and its inner face. */
    public static void parapet(Brush brush, Facade facade) {
        Wall wall = facade.wall();
        Style style = facade.style();
        float top = facade.roof() + PARAPET_HEIGHT;
        float jut = facade.free() ? style.cornice() : 0;
        float inner = -PARAPET_THICKNESS;
        float left = facade.leftEnd().mitred() ? -jut : 0;
        float right = wall.length() + (facade.rightEnd().mitred() ? jut : 0);
        wall.face(brush.tile(Tile.PLAIN).tint(style.trim()), 0, 1, 0);
        int innerLeft = wall.vertex(brush, -inner, top, inner, 0, 0, 1);
        int innerRight = wall.vertex(brush, wall.length() + inner, top, inner, 0, 0, 1);
        int outerLeft = wall.vertex(brush, left, top, jut, 0, 0, 1);
        int outerRight = wall.vertex(brush, right, top, jut, 0, 0, 1);
        brush.quad(outerLeft, outerRight, innerRight, innerLeft);
        if (jut > 0 && !facade.leftEnd().mitred()) {
            brush.triangle(wall.vertex(brush, 0, top, 0, 0, 0, 1), outerLeft, innerLeft);
        }
        if (jut > 0 && !facade.rightEnd().mitred()) {
            brush.triangle(outerRight, wall.vertex(brush, wall.length(), top, 0, 0, 0, 1), innerRight);
        }
        wall.face(brush.tint(Pixels.mix(style.wall(), style.trim(), 0.35f)), 0, 0, -1)
                .quad(
                        wall.vertex(brush, wall.length() + inner, facade.roof(), inner, 0, 0, 0.65f),
                        wall.vertex(brush, -inner, facade.roof(), inner, 0, 0, 0.65f),
                        wall.vertex(brush, -inner, top, inner, 0, 0, 1),
                        wall.vertex(brush, wall.length() + inner, top, inner, 0, 0, 1));
    }

    /** From close by, the parapet wears jointed stones over a stained wall. They sink into it with distance. */
    static void coping(Scenery scenery, Facade facade) {
        Wall wall = facade.wall();
        float y = facade.roof();
        float inner = -PARAPET_THICKNESS;
        Brush brush = scenery.near(wall.x(wall.length() / 2, 0), y, wall.z(wall.length() / 2, 0), COPING_REACH);
        brush.retreat(wall.side().outX * 0.2f, -0.2f, wall.side().outZ * 0.2f);
        // Mitred ends would skew the joints, so the stones overlap at the corners, at two heights.
        Wall.End left = Wall.End.cut(0);
        Wall.End right = Wall.End.cut(wall.length());
        float top = PARAPET_HEIGHT + (wall.side().outX == 0 ? 0.012f : 0.02f);
        brush.tile(TrimTiles.COPING).tint(facade.style().trim());
        wall.moulding(brush, left, right, y, 0, top, inner - 0.09f, top, inner - 0.09f, top - 0.16f);
        brush.tile(TrimTiles.PARAPET)
                .tint(Pixels.mix(facade.style().wall(), facade.style().trim(), 0.35f));
        wall.moulding(brush, left, right, y, inner - 0.02f, top - 0.02f, inner - 0.02f, 0);
    }

    /** One quad, and from nearby a darker border laid over it. */
    static void deck(Scenery scenery, Tile tile, int tint, Plot plot, float y) {
        Brush flat =
                scenery.partSeenFromAbove(Part.ALWAYS).tile(tile).tint(tint).trim(Style.TERRACOTTA);
        int[] whole = corners(flat, plot.inset(0.22f), y, 1);
        flat.quad(whole[0], whole[1], whole[2], whole[3]);

        Brush brush = scenery.partSeenFromAbove(GUTTER_REACH)
                .tile(tile)
                .tint(tint)
                .trim(Style.TERRACOTTA)
                .retreat(0, -0.1f, 0);
        int[] rim = corners(brush, plot.inset(PARAPET_THICKNESS), y + 0.02f, 0.62f);
        int[] middle = corners(brush, plot.inset(GUTTER), y + 0.002f, 1);
        for (int i = 0; i < 4; i++) {
            brush.quad(rim[i], rim[(i + 1) % 4], middle[(i + 1) % 4], middle[i]);
        }
    }

    /** Anticlockwise from above. The tile lies by world position, so neighbouring roofs show different parts of it. */
    private static int[] corners(Brush brush, Plot plot, float y, float openness) {
        int[] corners = new int[4];
        Side side = Side.SOUTH;
        for (int i = 0; i < 4; i++) {
            Wall wall = Wall.of(plot, side);
            Tile tile = brush.tile();
            corners[i] =
                    wall.vertex(brush, 0, y, 0, wall.leftX() / tile.width(), wall.leftZ() / tile.height(), openness);
            side = side.toTheRight();
        }
        return corners;
    }
}
