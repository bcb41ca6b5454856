package shadeverse.art.harbor;

import java.util.List;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Wall;
import shadeverse.art.paint.Tile;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.harbor.Sign;
import shadeverse.sim.world.Solid;

/** Draws signs, and lights the quay under the low ones. */
final class SignArt {
    static final int[] GROUNDS = {0x2B2450, 0x1F2F52, 0x3A1F46, 0x1D3A48};

    private static final int CASING = 0x33304E;
    private static final float LOW = 26;

    private SignArt() {}

    static void build(Sign sign, TowerParts parts, Scenery scenery) {
        Solid box = sign.box();
        Plot plot = Plot.under(box);
        Wall front = Wall.of(plot, sign.wall());
        int look = sign.variety();
        if (sign.kind() == Sign.Kind.BLADE) {
            Brush brush = front.sinking(parts.bold(), Math.max(box.width(), box.depth()) + 0.2f);
            for (Side side : List.of(sign.wall().toTheLeft(), sign.wall().toTheRight())) {
                Wall wall = Wall.of(plot, side);
                wall.panel(brush, 0, box.minY(), wall.length(), box.maxY(), 0, tall(brush, look, sign.neon()));
            }
            front.panel(brush.glowing(sign.neon(), 0.6f), 0, box.minY(), front.length(), box.maxY(), 0, Wall.Uv.WHOLE);
            Boxes.top(brush.tile(Tile.PLAIN).tint(CASING), box);
            Boxes.underside(brush, box);
            scenery.casters.add(box);
        } else {
            boolean seenFromAfar = sign.kind() != Sign.Kind.MARQUEE || box.minY() > LOW;
            Brush brush = seenFromAfar ? parts.lights(front, 0.5f) : front.sinking(parts.bold(), 0.7f);
            Wall.Uv uv = sign.kind() == Sign.Kind.SCREEN
                    ? screen(brush, look, sign.neon())
                    : sign.kind() == Sign.Kind.BANNER ? tall(brush, look, sign.neon()) : wide(brush, look, sign.neon());
            front.panel(brush, 0, box.minY(), front.length(), box.maxY(), 0, uv);
            casing(
                    front,
                    box,
                    front.sinking(parts.fine(), 0.6f).tile(Tile.PLAIN).tint(CASING));
        }
        if (box.minY() < LOW) {
            float middle = front.length() / 2;
            scenery.groundLight.shine(
                    Plot.around(front.x(middle, 1), front.z(middle, 1), 2, 2), 11, sign.neon(), 0.42f);
        }
    }

    /** These three load the brush with a sign, and return the part of its tile that shows it. */
    static Wall.Uv wide(Brush brush, int look, int neon) {
        load(brush, SignTiles.WIDE, look / SignTiles.ROWS, neon);
        float row = look % SignTiles.ROWS;
        return new Wall.Uv(0, row / SignTiles.ROWS, 1, (row + 1) / SignTiles.ROWS);
    }

    private static Wall.Uv tall(Brush brush, int look, int neon) {
        load(brush, SignTiles.TALL, look / SignTiles.COLUMNS, neon);
        float column = look % SignTiles.COLUMNS;
        return new Wall.Uv(column / SignTiles.COLUMNS, 0, (column + 1) / SignTiles.COLUMNS, 1);
    }

    private static Wall.Uv screen(Brush brush, int look, int neon) {
        load(brush.shopWindows(), SignTiles.SCREENS, look, neon);
        return Wall.Uv.WHOLE;
    }

    private static void load(Brush brush, List<Tile> tiles, int look, int neon) {
        brush.tile(tiles.get(look % tiles.size()))
                .tint(Finishes.pick(look / 7, GROUNDS))
                .trim(neon);
    }

    private static void casing(Wall front, Solid box, Brush brush) {
        float depth = Math.min(box.width(), box.depth());
        Wall.End right = Wall.End.cut(front.length());
        front.fin(brush, 0, -1, box.minY(), box.maxY(), -depth, 0, Wall.Uv.WHOLE);
        front.fin(brush, front.length(), 1, box.minY(), box.maxY(), -depth, 0, Wall.Uv.WHOLE);
        front.moulding(brush, Wall.End.cut(0), right, box.minY(), -depth, 0, 0, 0);
        front.moulding(brush, Wall.End.cut(0), right, box.maxY(), 0, 0, -depth, 0);
    }
}
