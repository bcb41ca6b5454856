package shadeverse.art.harbor;

import static shadeverse.sim.city.Building.FLOOR;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.city.Facade;
import shadeverse.art.city.Style;
import shadeverse.art.city.Wall;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.harbor.Sign;
import shadeverse.sim.world.Solid;

/** Rooms that have been built out from a wall, each in its own paint. They keep clear of the signs. */
final class Additions {
    private static final float JUT = 1.15f;
    private static final int CELLS_FOR_EACH = 9;
    private static final int[] PAINTS = {0xD9B36A, 0x6FB0A4, 0xCF7A68, 0xB9BCD0, 0x7E90C8};

    private final Facade facade;
    private final Wall wall;
    private final List<Solid> taken = new ArrayList<>();
    private final Brush brush;
    private final Dice random;

    Additions(Facade facade, List<Sign> signs, Brush brush, Dice random) {
        this.facade = facade;
        this.random = random;
        wall = facade.wall();
        this.brush = wall.sinking(brush, JUT + 0.5f);
        for (Sign sign : signs) {
            taken.add(sign.box());
        }
    }

    void build() {
        if (facade.style().tiles().field().equals(TowerTiles.DIAGRID) || facade.floors() < 4) {
            return;
        }
        for (int left = facade.bays() * facade.floors() / CELLS_FOR_EACH; left > 0; left--) {
            int bays = 1 + random.nextInt(2);
            int floors = 1 + random.nextInt(2);
            room(
                    random.nextInt(facade.bays() - bays + 1),
                    bays,
                    1 + random.nextInt(facade.floors() - floors - 1),
                    floors);
        }
    }

    private void room(int bay, int bays, int floor, int floors) {
        float left = facade.bay(bay);
        float right = facade.bay(bay + bays);
        float bottom = facade.floor(floor);
        float top = bottom + floors * FLOOR;
        Side side = wall.side();
        float middle = (left + right) / 2;
        float run = right - left - 0.1f;
        Plot plot = Plot.around(
                wall.x(middle, JUT / 2),
                wall.z(middle, JUT / 2),
                side.outX == 0 ? run : JUT,
                side.outX == 0 ? JUT : run);
        Solid box = plot.raised(Solid.Kind.PROP, bottom, top);
        for (Solid other : taken) {
            if (other.overlaps(box)) {
                return;
            }
        }
        taken.add(box);
        Style style = facade.style();
        int paint = Pixels.mix(style.wall(), Style.pick(random, PAINTS), 0.55f);
        brush.tile(style.tiles().field()).tint(paint).trim(style.trim()).windows(random.nextInt());
        Wall.Uv uv = new Wall.Uv(
                (float) bay / Tile.CELLS, Facade.v(bottom), (float) (bay + bays) / Tile.CELLS, Facade.v(top));
        wall.panel(brush, left, bottom, right, top, JUT, uv);
        brush.tile(Tile.PLAIN).tint(Pixels.shade(paint, 0.92f));
        wall.fin(brush, left, -1, bottom, top, 0, JUT, Wall.Uv.WHOLE);
        wall.fin(brush, right, 1, bottom, top, 0, JUT, Wall.Uv.WHOLE);
        wall.moulding(brush, Wall.End.cut(left), Wall.End.cut(right), top, JUT, 0, 0, 0);
        wall.moulding(
                brush.glowing(Pixels.mix(paint, style.trim(), 0.5f), 0.2f),
                Wall.End.cut(left),
                Wall.End.cut(right),
                bottom,
                0,
                0,
                JUT,
                0);
    }
}
