package shadeverse.art.harbor;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.city.Wall;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.city.Side;

/** The parts that one tower is drawn in. Each brush is handed out with no retreat. */
final class TowerParts {
    /** Most of the way along the bridge, but short of the first city. */
    static final float BOLD_REACH = 640;

    static final float MIDDLING_REACH = 320;
    static final float FINE_REACH = 190;

    private final List<Brush> faces = new ArrayList<>();
    private final Brush roofs;
    private final Brush bold;
    private final Brush middling;
    private final Brush fine;

    TowerParts(Scenery scenery) {
        for (Side side : Side.ALL) {
            faces.add(scenery.part(Part.ALWAYS, side));
        }
        roofs = scenery.partSeenFromAbove(Part.ALWAYS);
        bold = scenery.part(BOLD_REACH);
        middling = scenery.part(MIDDLING_REACH);
        fine = scenery.part(FINE_REACH);
    }

    /** What lies flat on the walls that face one way, and is seen from any distance. */
    Brush face(Side side) {
        return faces.get(Side.ALL.indexOf(side));
    }

    /** For lights on a wall, which are this far proud of it. Only those that face the first city are seen from there. */
    Brush lights(Wall wall, float proud) {
        return wall.side() == Side.WEST ? face(Side.WEST) : wall.sinking(bold, proud + 0.2f);
    }

    Brush roofs() {
        return roofs;
    }

    Brush bold() {
        return bold.retreat(0, 0, 0);
    }

    Brush middling() {
        return middling.retreat(0, 0, 0);
    }

    Brush fine() {
        return fine.retreat(0, 0, 0);
    }
}
