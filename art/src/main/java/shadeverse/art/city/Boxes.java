package shadeverse.art.city;

import shadeverse.art.scenery.Brush;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;
import shadeverse.sim.world.Solid;

/** Draws a solid as the box that it is. */
public final class Boxes {
    private Boxes() {}

    /** The tile fits each wall a whole number of times. */
    public static void walls(Brush brush, Solid box) {
        for (Side side : Side.ALL) {
            wall(brush, box, side);
        }
    }

    public static void wall(Brush brush, Solid box, Side side) {
        Wall wall = Wall.of(Plot.under(box), side);
        float across = Math.max(1, Math.round(wall.length() / brush.tile().width()));
        float up = Math.max(1, Math.round(box.height() / brush.tile().height()));
        wall.panel(brush, 0, box.minY(), wall.length(), box.maxY(), 0, new Wall.Uv(0, 0, across, up));
    }

    public static void top(Brush brush, Solid box) {
        brush.floor(box.minX(), box.minZ(), box.maxX(), box.maxZ(), box.maxY());
    }

    public static void underside(Brush brush, Solid box) {
        Wall wall = Wall.of(Plot.under(box), Side.SOUTH);
        wall.moulding(brush, Wall.End.cut(0), Wall.End.cut(wall.length()), box.minY(), -box.depth(), 0, 0, 0);
    }

    public static void whole(Brush brush, Solid box) {
        walls(brush, box);
        top(brush, box);
        underside(brush, box);
    }

    /** Runs a profile round all four walls, as {@link Wall#moulding} does along one. */
    public static void collar(Brush brush, Plot plot, float y, float sinking, float... profile) {
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            wall.moulding(
                    wall.sinking(brush, sinking), new Wall.End(0, true), new Wall.End(wall.length(), true), y, profile);
        }
        brush.retreat(0, 0, 0);
    }
}
