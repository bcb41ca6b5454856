package shadeverse.art.paint;

import java.util.function.Consumer;

/**
 * A recipe for one repeating texture, which is painted only if some surface uses it.
 *
 * @param width the size that the painter works in, usually metres; y is up
 * @param cutOut whether the mask cuts holes. Such surfaces are seen from both sides, and cost more to draw.
 */
public record Tile(float width, float height, boolean cutOut, Consumer<Canvas> painter) {
    public static final int PIXELS = 256;

    /** Windows light up cell by cell, and a tile is this many cells each way. */
    public static final int CELLS = 2;

    public static final Tile PLAIN = solid(1, 1, canvas -> canvas.fill(Ink.TINT));

    /** The trim colour, which shines after dark. */
    public static final Tile LIGHT = solid(1, 1, canvas -> canvas.fill(Ink.TRIM.masked()));

    public static Tile solid(float width, float height, Consumer<Canvas> painter) {
        return new Tile(width, height, false, painter);
    }

    public static Tile cutOut(float width, float height, Consumer<Canvas> painter) {
        return new Tile(width, height, true, painter);
    }
}
