package shadeverse.art.paint;

import java.util.function.Consumer;

/**
 * A recipe for one repeating texture, which is painted only if some surface uses it.
 *
 * @param width the size that the painter works in, usually metres; y is up
 */
public record Tile(float width, float height, Finish finish, Consumer<Canvas> painter) {
    public static final int PIXELS = 256;

    /** Windows light up cell by cell, and a tile is this many cells each way. */
    public static final int CELLS = 2;

    public static final Tile PLAIN = new Tile(1, 1, Finish.PLAIN, canvas -> canvas.fill(Ink.TINT));

    /** The trim colour, which shines after dark. */
    public static final Tile LIGHT = new Tile(1, 1, Finish.PLAIN, canvas -> canvas.fill(Ink.TRIM.masked()));

    public static Tile solid(float width, float height, Consumer<Canvas> painter) {
        return new Tile(width, height, Finish.MATTE, painter);
    }

    /** Only these may be painted with glass. */
    public static Tile glazed(float width, float height, Consumer<Canvas> painter) {
        return new Tile(width, height, Finish.GLAZED, painter);
    }

    public static Tile cutOut(float width, float height, Consumer<Canvas> painter) {
        return new Tile(width, height, Finish.CUT_OUT, painter);
    }
}
