package shadeverse.sim.isles;

import com.badlogic.gdx.math.Vector2;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/**
 * An upright column of rock with a level top. Webs and wall runs need boxes, so its plan is three crossed rectangles,
 * whose twelve corners outline it.
 */
public record Crag(float x, float z, float width, float depth, float bottom, float top) {
    /** The corners of one quarter of the plan, as shares of the half width and the half depth. */
    private static final float[] CORNERS = {1, 0.52f, 0.8f, 0.8f, 0.52f, 1};

    public void addSolids(List<Solid> into) {
        for (int i = 0; i < CORNERS.length; i += 2) {
            into.add(Plot.around(x, z, width * CORNERS[i], depth * CORNERS[i + 1])
                    .raised(Solid.Kind.BUILDING, bottom, top));
        }
    }

    /** One of the twelve corners, counted anticlockwise from above. */
    public Vector2 corner(int index) {
        int quarter = index / 3 % 4;
        int at = 2 * (quarter % 2 == 0 ? index % 3 : 2 - index % 3);
        float east = quarter == 0 || quarter == 3 ? 0.5f : -0.5f;
        float south = quarter < 2 ? -0.5f : 0.5f;
        return new Vector2(x + east * width * CORNERS[at], z + south * depth * CORNERS[at + 1]);
    }

    /** About how far a point of the map lies outside the outline. It is negative inside. */
    public float outside(float atX, float atZ) {
        float east = Math.abs(atX - x) - width / 2;
        float south = Math.abs(atZ - z) - depth / 2;
        float diagonal = 0.7f * (east + south + (1 - CORNERS[2]) * (width + depth) / 2);
        return Math.max(Math.max(east, south), diagonal);
    }
}
