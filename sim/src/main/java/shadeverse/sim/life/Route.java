package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;

/** A closed path whose points are evenly spaced on the map, so that finding a distance along it takes no search. */
final class Route {
    private static final int OVAL_CORNERS = 96;

    final float length;
    private final int count;
    private final float spacing;

    /** x, y and z of each point, after a copy of the last and before copies of the first two. */
    private final float[] points;

    /** The path through these corners and back to the first, with a point about every {@code step} metres. */
    Route(List<Vector3> corners, float step) {
        List<Vector3> closed = new ArrayList<>(corners);
        closed.add(corners.get(0));
        List<Vector3> even = evenly(closed, step);
        count = even.size() - 1;
        length = lengthOf(closed);
        spacing = length / count;
        points = new float[3 * (count + 3)];
        for (int i = 0; i < count + 3; i++) {
            Vector3 point = even.get((i + count - 1) % count);
            points[3 * i] = point.x;
            points[3 * i + 1] = point.y;
            points[3 * i + 2] = point.z;
        }
    }

    /** An oval that runs clockwise, or the other way if one radius is negative, and rises and falls twice. */
    static Route oval(float x, float y, float z, float radiusX, float radiusZ, float swell) {
        List<Vector3> corners = new ArrayList<>();
        for (int i = 0; i < OVAL_CORNERS; i++) {
            float angle = MathUtils.PI2 * i / OVAL_CORNERS;
            corners.add(new Vector3(
                    x + radiusX * MathUtils.cos(angle),
                    y + swell * MathUtils.sin(2 * angle),
                    z + radiusZ * MathUtils.sin(angle)));
        }
        return new Route(corners, lengthOf(corners) / OVAL_CORNERS);
    }

    /** The same path with each corner eased over this many metres before and after it. Straights stay where they are. */
    Route rounded(float metres) {
        int half = MathUtils.round(metres / spacing);
        List<Vector3> eased = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vector3 sum = new Vector3();
            for (int step = 1 - half; step < half; step++) {
                int at = 3 * (1 + (i + step + count) % count);
                float weight = half - Math.abs(step);
                sum.add(points[at] * weight, points[at + 1] * weight, points[at + 2] * weight);
            }
            eased.add(sum.scl(1f / (half * half)));
        }
        return new Route(eased, spacing);
    }

    /** Points at even steps along an open line, with both of its ends. */
    static List<Vector3> evenly(List<Vector3> line, float step) {
        float length = lengthOf(line);
        int steps = Math.max(3, MathUtils.round(length / step));
        List<Vector3> even = new ArrayList<>();
        int next = 1;
        float passed = 0;
        for (int i = 0; i <= steps; i++) {
            float wanted = length * i / steps;
            while (next < line.size() - 1 && passed + leg(line, next) <= wanted) {
                passed += leg(line, next++);
            }
            even.add(line.get(next - 1)
                    .cpy()
                    .lerp(line.get(next), (wanted - passed) / Math.max(leg(line, next), 1e-6f)));
        }
        return even;
    }

    private static float lengthOf(List<Vector3> line) {
        float length = 0;
        for (int i = 1; i < line.size(); i++) {
            length += leg(line, i);
        }
        return length;
    }

    private static float leg(List<Vector3> line, int end) {
        return Vector2.dst(line.get(end - 1).x, line.get(end - 1).z, line.get(end).x, line.get(end).z);
    }

    /** The distance along the path of its point nearest to this one. */
    float nearest(float x, float z) {
        int best = 1;
        for (int i = 2; i <= count; i++) {
            if (Vector2.dst2(x, z, points[3 * i], points[3 * i + 2])
                    < Vector2.dst2(x, z, points[3 * best], points[3 * best + 2])) {
                best = i;
            }
        }
        return (best - 1) * spacing;
    }

    /** Places something upright and at rest, any distance along the path and facing along it. */
    void locate(double metres, Spot out) {
        double laps = metres / length;
        double along = (laps - Math.floor(laps)) * count;
        int index = (int) along;
        float share = (float) (along - index);
        int at = 3 * (index % count + 1);
        float[] p = points;
        out.x = p[at] + (p[at + 3] - p[at]) * share;
        out.y = p[at + 1] + (p[at + 4] - p[at + 1]) * share;
        out.z = p[at + 2] + (p[at + 5] - p[at + 2]) * share;
        float fromX = p[at + 3] - p[at - 3];
        float fromZ = p[at + 5] - p[at - 1];
        float toX = p[at + 6] - p[at];
        float toZ = p[at + 8] - p[at + 2];
        out.face(fromX + (toX - fromX) * share, fromZ + (toZ - fromZ) * share);
        out.pitch = MathUtils.lerp(p[at + 4] - p[at - 2], p[at + 7] - p[at + 1], share) / (2 * spacing);
        float bendHere = (p[at] - p[at - 3]) * fromZ - (p[at + 2] - p[at - 1]) * fromX;
        float bendNext = (p[at + 3] - p[at]) * toZ - (p[at + 5] - p[at + 2]) * toX;
        out.bend = MathUtils.lerp(bendHere, bendNext, share) / (spacing * spacing * spacing);
        out.roll = 0;
        out.phase = 0;
        out.effort = 0;
    }
}
