package shadeverse.art.city;

import com.badlogic.gdx.utils.FloatArray;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.sim.city.Building;

/** The flat face of a wall, as columns of tiles. Every column is cut at the same heights, so no crack can open. */
final class WallArt {
    /** Haze is worked out at vertices, so no quad may be much taller than this many floors. */
    private static final int FLOORS_IN_ROW = 11;

    private static final int FLANK_BAYS = 1;

    private final Facade facade;
    private final Wall wall;
    private final Style style;
    private final Brush brush;
    private final float buildingHeight;
    private final FloatArray rows = new FloatArray();

    WallArt(Facade facade, Brush brush, float buildingHeight) {
        this.facade = facade;
        this.brush = brush;
        this.buildingHeight = buildingHeight;
        wall = facade.wall();
        style = facade.style();
        int below = facade.floors() - 1;
        int count = (below + FLOORS_IN_ROW - 1) / FLOORS_IN_ROW;
        for (int row = 0; row < count; row++) {
            rows.add(facade.floor(below * row / count));
        }
        rows.add(facade.floor(below), facade.roof());
    }

    void build() {
        Style.Tiles tiles = style.tiles();
        int bays = facade.bays();
        int flank = bays >= 5 && !tiles.flank().equals(tiles.field()) ? FLANK_BAYS + bays / 8 : 0;
        wall.face(brush, 0, 0, 1).trim(style.trim());
        blank(facade.bevel(facade.leftEnd()), facade.bay(0));
        windows(0, flank, tiles.flank(), tiles.flank());
        windows(flank, bays - flank, tiles.field(), tiles.attic());
        windows(bays - flank, bays, tiles.flank(), tiles.flank());
        blank(facade.bay(bays), wall.length() - facade.bevel(facade.rightEnd()));
    }

    /** The cut corner on the wall's right, which catches the light. It is seen from two sides, so has its own brush. */
    void bevel(Brush corner) {
        float cut = facade.bevel(facade.rightEnd());
        if (cut == 0) {
            return;
        }
        float diagonal = (float) Math.sqrt(0.5);
        wall.face(corner.tile(Tile.PLAIN), diagonal, 0, diagonal).tint(Pixels.mix(style.wall(), style.trim(), 0.4f));
        strip(corner, 0, rows.size - 1, (y, open) -> {
            wall.vertex(corner, wall.length() - cut, y, 0, 0, 0, open);
            return wall.vertex(corner, wall.length(), y, -cut, 0, 0, open);
        });
    }

    private void blank(float left, float right) {
        Tile tile = style.tiles().blank();
        column(tile, 0, rows.size - 1, left, right, left / tile.width(), right / tile.width());
    }

    private void windows(int firstBay, int endBay, Tile tile, Tile attic) {
        if (firstBay == endBay) {
            return;
        }
        float left = facade.bay(firstBay);
        float right = facade.bay(endBay);
        float leftU = (float) firstBay / Tile.CELLS;
        float rightU = (float) endBay / Tile.CELLS;
        column(tile, 0, rows.size - 2, left, right, leftU, rightU);
        column(attic, rows.size - 2, rows.size - 1, left, right, leftU, rightU);
    }

    private void column(Tile tile, int firstRow, int lastRow, float left, float right, float leftU, float rightU) {
        brush.tile(tile);
        strip(brush, firstRow, lastRow, (y, open) -> {
            brush.tint(Pixels.shade(style.wall(), 0.92f + 0.13f * y / buildingHeight));
            wall.vertex(brush, left, y, 0, leftU, Facade.v(y), open);
            return wall.vertex(brush, right, y, 0, rightU, Facade.v(y), open);
        });
    }

    /** Adds a left and then a right vertex at a height, and returns the second. */
    private interface Rung {
        int add(float y, float openness);
    }

    private void strip(Brush into, int firstRow, int lastRow, Rung rung) {
        int below = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            float y = rows.get(row);
            boolean underCornice = row == rows.size - 1 && facade.free();
            boolean onRoof = row == 0 && y > Building.GROUND_FLOOR;
            float shelter = underCornice ? 1 - 0.45f * style.cornice() : onRoof ? 0.82f : 1;
            int above = rung.add(y, Wall.openness(y) * shelter);
            if (row > firstRow) {
                into.quad(below - 1, below, above, above - 1);
            }
            below = above;
        }
    }
}
