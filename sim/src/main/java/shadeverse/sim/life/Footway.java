package shadeverse.sim.life;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import shadeverse.sim.city.Plot;

/**
 * A way for two streams of people, which follows a line but bends round whatever stands on it. Its offset from the
 * line at each step is the cheapest path through a grid of steps and offsets.
 */
final class Footway {
    static final float STEP = 0.6f;

    /** Each stream keeps this far to its right. */
    private static final float STREAM = 0.3f;

    private static final float CLEARANCE = STREAM + 0.36f;
    private static final float CELL = 0.18f;
    private static final float SWERVE_COST = 1.5f;
    private static final float BRUSH_COST = 4000;

    private final List<Vector3> line;
    private final boolean closed;
    private final float[] offsets;

    /** The way may stray from the line by up to {@code left} and {@code right} metres. */
    Footway(List<Vector3> corners, float left, float right, List<Plot> obstacles) {
        line = Route.evenly(corners, STEP);
        closed = corners.get(0).epsilonEquals(corners.get(corners.size() - 1), 0);
        offsets = new float[line.size()];
        int straight = (int) (left / CELL);
        int cells = straight + 1 + (int) (right / CELL);
        byte[] swerves = new byte[line.size() * cells];
        float[] costs = new float[cells];
        float[] before = new float[cells];
        Arrays.fill(before, closed ? Float.MAX_VALUE / 2 : 0);
        before[straight] = 0;
        for (int step = 0; step < line.size(); step++) {
            for (int cell = 0; cell < cells; cell++) {
                float fromLeft = cell > 0 ? before[cell - 1] + SWERVE_COST : Float.MAX_VALUE;
                float fromRight = cell < cells - 1 ? before[cell + 1] + SWERVE_COST : Float.MAX_VALUE;
                float best = before[cell];
                if (fromLeft < best || fromRight < best) {
                    best = fromLeft < fromRight ? fromLeft : fromRight;
                    swerves[step * cells + cell] = (byte) (fromLeft < fromRight ? -1 : 1);
                }
                costs[cell] = best + Math.abs(cell - straight) * CELL;
            }
            charge(step, straight, obstacles, costs);
            System.arraycopy(costs, 0, before, 0, cells);
        }
        int cell = straight;
        for (int other = 0; other < cells && !closed; other++) {
            cell = costs[other] < costs[cell] ? other : cell;
        }
        for (int step = line.size() - 1; step >= 0; step--) {
            offsets[step] = (cell - straight) * CELL;
            cell += swerves[step * cells + cell];
        }
    }

    /** Makes each offset of one step dearer, the nearer it comes to an obstacle. */
    private void charge(int step, int straight, List<Plot> obstacles, float[] costs) {
        Vector3 point = line.get(step);
        Vector3 right = rightOf(step);
        float range = costs.length * CELL + CLEARANCE;
        for (int i = 0; i < obstacles.size(); i++) {
            Plot plot = obstacles.get(i);
            if (gap(plot, point.x, point.z) < range) {
                for (int cell = 0; cell < costs.length; cell++) {
                    float offset = (cell - straight) * CELL;
                    float squeeze = CLEARANCE - gap(plot, point.x + right.x * offset, point.z + right.z * offset);
                    costs[cell] += squeeze > 0 ? BRUSH_COST * squeeze * squeeze : 0;
                }
            }
        }
    }

    /** How far outside a plot a point is, along the axis on which it is furthest. */
    private static float gap(Plot plot, float x, float z) {
        float alongX = x < plot.centreX() ? plot.minX() - x : x - plot.maxX();
        float alongZ = z < plot.centreZ() ? plot.minZ() - z : z - plot.maxZ();
        return alongX > alongZ ? alongX : alongZ;
    }

    private int wrap(int step) {
        int last = line.size() - 1;
        return closed ? (step + last) % last : MathUtils.clamp(step, 0, last);
    }

    private Vector3 rightOf(int step) {
        Vector3 from = line.get(wrap(step - 2));
        Vector3 to = line.get(wrap(step + 2));
        return new Vector3(from.z - to.z, 0, to.x - from.x).nor();
    }

    /** The corners of each circuit: both ways round a closed line, or out and back along an open one. */
    List<List<Vector3>> circuits() {
        List<Vector3> onward = new ArrayList<>();
        List<Vector3> back = new ArrayList<>();
        int steps = closed ? line.size() - 1 : line.size();
        for (int step = 0; step < steps; step++) {
            onward.add(beside(step, STREAM));
            back.add(beside(steps - 1 - step, -STREAM));
        }
        if (closed) {
            return List.of(onward, back);
        }
        onward.addAll(back);
        return List.of(onward);
    }

    private Vector3 beside(int step, float aside) {
        float offset = (offsets[wrap(step - 1)] + offsets[step] + offsets[wrap(step + 1)]) / 3;
        return rightOf(step).scl(offset + aside).add(line.get(step));
    }
}
