package shadeverse.art.props.park;

import java.util.function.Consumer;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;

/**
 * Ground whose tile is a fine grain that averages to its tint. From further off the tile shows nothing but that tint, so
 * a plain surface stands in for it and saves the lookup.
 */
final class Grain {
    private static final float REACH = 24;

    private Grain() {}

    static void lay(Scenery scenery, Tile tile, Consumer<Brush> surface) {
        Brush near = scenery.part(REACH).tile(tile);
        surface.accept(near);
        surface.accept(scenery.standInFor(near, Part.ALWAYS));
    }
}
