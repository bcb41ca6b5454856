package shadeverse.sim.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.List;
import shadeverse.sim.city.Plot;
import shadeverse.sim.world.Solid;

/**
 * An upright column of rock with eight sides and a level top. Webs and wall runs need boxes, so it is solid as crossed
 * rectangles, whose corners make stairs that straddle the four slanting sides.
 */
public record Crag(float x, float z, float width, float depth, float bottom, float top) {
    public static final int CORNERS = 8;

    /** In metres. The stairs then stray at most 0.43 m from the outline. */
    private static final float LONGEST_STAIR = 1.2f;

    public void addSolids(List<Solid> into) {
        int stairs = Math.max(1, MathUtils.ceil(Math.max(width, depth) / 4 / LONGEST_STAIR - 0.5f));
        float stair = 1 / (2f * stairs + 1);
        for (int i = 0; i <= stairs; i++) {
            into.add(Plot.around(x, z, width * (1 - i * stair), depth * (1 - (stairs - i) * stair))
                    .raised(Solid.Kind.BUILDING, bottom, top));
        }
    }

    /** One of the corners, counted anticlockwise from above. */
    public Vector2 corner(int index) {
        int quarter = index / 2 % 4;
        boolean outermost = index % 2 == quarter % 2;
        float east = quarter == 0 || quarter == 3 ? width : -width;
        float south = quarter < 2 ? -depth : depth;
        return new Vector2(x + east / (outermost ? 2 : 4), z + south / (outermost ? 4 : 2));
    }

    /** About how far a point of the map lies outside the outline. It is negative inside. */
    public float outside(float atX, float atZ) {
        float east = Math.abs(atX - x) - width / 2;
        float south = Math.abs(atZ - z) - depth / 2;
        float slanting = (east * depth + south * width + width * depth / 4) / (0.707f * (width + depth));
        return Math.max(Math.max(east, south), slanting);
    }
}
