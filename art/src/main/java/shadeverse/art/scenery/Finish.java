package shadeverse.art.scenery;

import java.util.List;
import shadeverse.art.paint.Tile;

/** What it takes to draw a triangle, from cheapest to dearest. Each finish is one draw. */
public enum Finish {
    PLAIN,
    TILED,
    CUT_OUT;

    public static final List<Finish> ALL = List.of(values());

    static Finish of(Tile tile) {
        return tile.cutOut() ? CUT_OUT : tile.equals(Tile.PLAIN) || tile.equals(Tile.LIGHT) ? PLAIN : TILED;
    }
}
