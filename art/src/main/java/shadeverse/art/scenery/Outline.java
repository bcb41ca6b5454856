package shadeverse.art.scenery;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;

/**
 * The convex shape of a tuft, anticlockwise, in a tile that runs from -1 to 1. A pixel that is cut away costs as much as
 * one that stays, so a large tuft repays a few more corners.
 */
public record Outline(List<Vector2> corners) {
    public static final Outline SQUARE = of(-1, -1, 1, -1, 1, 1, -1, 1);

    /** From x, y pairs. */
    public static Outline of(float... points) {
        List<Vector2> corners = new ArrayList<>();
        for (int i = 0; i < points.length; i += 2) {
            corners.add(new Vector2(points[i], points[i + 1]));
        }
        return new Outline(corners);
    }
}
