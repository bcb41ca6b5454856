package shadeverse.art.city;

import java.util.List;
import shadeverse.art.paint.Tile;
import shadeverse.sim.city.Building;
import shadeverse.sim.city.Side;

/**
 * One wall of one mass, divided into bays and floors.
 *
 * @param bottom where the windows start: over the shops, or at the roof that hides the rest
 * @param freeSides the sides of the mass that no neighbour is built against
 */
public record Facade(Wall wall, Style style, float bottom, float roof, List<Side> freeSides) {
    private static final float BEVEL = 0.3f;

    public boolean free() {
        return freeSides.contains(wall.side());
    }

    /** A moulding runs round a corner only if both walls are free. */
    public Wall.End leftEnd() {
        return new Wall.End(0, free() && freeSides.contains(wall.side().toTheLeft()));
    }

    public Wall.End rightEnd() {
        return new Wall.End(
                wall.length(), free() && freeSides.contains(wall.side().toTheRight()));
    }

    /** How much of the wall a bevelled corner takes away. */
    float bevel(Wall.End end) {
        return end.mitred() ? BEVEL : 0;
    }

    public int bays() {
        return Math.max(1, Math.round((wall.length() - 2 * style.margin()) / FacadeTiles.BAY));
    }

    float bayWidth() {
        return (wall.length() - 2 * style.margin()) / bays();
    }

    /** Where a bay starts. */
    public float bay(int number) {
        return style.margin() + number * bayWidth();
    }

    public int floors() {
        return Math.round((roof - bottom) / Building.FLOOR);
    }

    /** Where a floor starts. */
    public float floor(int number) {
        return bottom + number * Building.FLOOR;
    }

    /** The v of a facade tile at a height, the same for every wall so that floors line up round corners. */
    public static float v(float y) {
        return (y - Building.GROUND_FLOOR) / (Building.FLOOR * Tile.CELLS);
    }
}
