package shadeverse.sim.city.props;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.city.park.Lake;

/** A gravel walk in the park, by points along its middle; a point's y is the map's z. */
public record ParkPath(List<Vector2> points, float width) {
    public static final float BANDSTAND_X = -44;
    public static final float BANDSTAND_Z = -21;

    /** The walk round the lake, the one round the bandstand, and then one to each gate. */
    public static List<ParkPath> all() {
        float edge = StreetGrid.parkBlock().lots().maxX();
        List<ParkPath> paths = new ArrayList<>();
        List<Vector2> round = new ArrayList<>();
        List<Vector2> forecourt = new ArrayList<>();
        for (int degrees = 0; degrees <= 360; degrees += 6) {
            round.add(onLoop(degrees));
        }
        for (int degrees = 0; degrees <= 360; degrees += 15) {
            forecourt.add(polar(degrees, 9.6f).add(BANDSTAND_X, BANDSTAND_Z));
        }
        paths.add(new ParkPath(round, 4.6f));
        paths.add(new ParkPath(forecourt, 6.4f));
        paths.add(curve(onLoop(-12), 54, -11, 57, 0, edge, 0));
        paths.add(curve(onLoop(98), -5, 48, 0, 54, 0, edge));
        paths.add(curve(onLoop(166), -50, 16, -54, 0, -edge, 0));
        paths.add(curve(onLoop(262), -5, -48, 0, -54, 0, -edge));
        paths.add(curve(onLoop(58), 28, 46, 50, 46, 52, edge));
        paths.add(curve(onLoop(136), -34, 46, -52, 50, -edge, 48));
        paths.add(curve(onLoop(318), 34, -44, 52, -52, edge, -50));
        paths.add(curve(new Vector2(BANDSTAND_X, BANDSTAND_Z - 10), -42, -46, -52, -54, -52, -edge));
        return paths;
    }

    public Vector2 end() {
        return points.get(points.size() - 1);
    }

    public boolean closed() {
        return end().epsilonEquals(points.get(0), 0);
    }

    /** The unit vector square to the path at one of its points, to the right of someone walking along it. */
    public Vector2 across(int index) {
        int last = points.size() - 1;
        Vector2 before = points.get(index > 0 ? index - 1 : closed() ? last - 1 : 0);
        Vector2 after = points.get(index < last ? index + 1 : closed() ? 1 : last);
        return after.cpy().sub(before).nor().rotate90(1);
    }

    /** The metres from the path's edge to a point, which are negative on the path. */
    public float beyondEdge(Vector2 point) {
        float nearest = Float.MAX_VALUE;
        for (int i = 1; i < points.size(); i++) {
            nearest = Math.min(nearest, beyondEdge(i, point.x, point.y));
        }
        return nearest;
    }

    /** The same, for just the stretch that ends at one of the points. */
    public float beyondEdge(int index, float x, float z) {
        Vector2 from = points.get(index - 1);
        Vector2 to = points.get(index);
        float along = ((x - from.x) * (to.x - from.x) + (z - from.y) * (to.y - from.y)) / from.dst2(to);
        along = MathUtils.clamp(along, 0, 1);
        return Vector2.dst(x, z, MathUtils.lerp(from.x, to.x, along), MathUtils.lerp(from.y, to.y, along)) - width / 2;
    }

    static Vector2 onLoop(int degrees) {
        int angle = degrees % 360;
        return polar(angle, 35.5f + 7 * Lake.beach(MathUtils.cosDeg(angle)) + 0.8f * MathUtils.cosDeg(4 * angle));
    }

    static Vector2 polar(int degrees, float radius) {
        return new Vector2(MathUtils.cosDeg(degrees % 360), MathUtils.sinDeg(degrees % 360)).scl(radius);
    }

    /** A cubic Bézier curve. */
    private static ParkPath curve(Vector2 from, float x1, float z1, float x2, float z2, float x3, float z3) {
        int steps = 12;
        List<Vector2> points = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            float t = (float) step / steps;
            float s = 1 - t;
            points.add(from.cpy()
                    .scl(s * s * s)
                    .add(3 * s * s * t * x1, 3 * s * s * t * z1)
                    .add(3 * s * t * t * x2, 3 * s * t * t * z2)
                    .add(t * t * t * x3, t * t * t * z3));
        }
        return new ParkPath(points, 3.8f);
    }
}
