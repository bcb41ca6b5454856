package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.Arrays;
import java.util.List;
import shadeverse.sim.world.Solid;

/**
 * Occlusion by towers. Buildings are solid down to the ground, so all that they hide from an eye is told by one number
 * for each compass bearing: the slope up to the skyline. That is kept for several rings of distance, so that a part is
 * only tested against the buildings in front of it.
 */
public final class Skyline implements Sight {
    /** Bearings run round a diamond rather than a circle, which orders them the same without trigonometry. */
    private static final int BEARINGS = 512;

    private static final int TURN = BEARINGS - 1;
    private static final int RINGS = 20;

    /** Ring n holds buildings nearer than n squared times this, in metres. */
    private static final float RING_SCALE = 1.6f;

    private static final float OPEN = -1e9f;

    /** The least x and z, the greatest x and z, and the top of each, side by side. */
    private final float[] occluders;

    private final float[] slopes = new float[RINGS * BEARINGS];
    private final float[] inverseX = new float[BEARINGS];
    private final float[] inverseZ = new float[BEARINGS];
    private final Vector3 eye = new Vector3();
    private Frustum view = new Frustum();
    private int looks;
    private float spanStart;
    private float spanEnd;

    /** Each box must be solid all the way down to the ground. */
    Skyline(List<Solid> occluders) {
        FloatArray boxes = new FloatArray();
        for (Solid box : occluders) {
            boxes.addAll(box.minX(), box.minZ(), box.maxX(), box.maxZ(), box.maxY());
        }
        this.occluders = boxes.toArray();
        for (int i = 0; i < BEARINGS; i++) {
            float round = 4f * i / BEARINGS;
            float x = Math.abs(round - 2) - 1;
            float z = (1 - Math.abs(x)) * (round < 2 ? 1 : -1);
            float length = (float) Math.sqrt(x * x + z * z);
            inverseX[i] = length / (x == 0 ? 1e-9f : x);
            inverseZ[i] = length / (z == 0 ? 1e-9f : z);
        }
    }

    void look(Vector3 from, Frustum frustum) {
        eye.set(from);
        view = frustum;
        looks++;
        Arrays.fill(slopes, OPEN);
        float[] boxes = occluders;
        for (int at = 0; at < boxes.length; at += 5) {
            if (frustum.touches(boxes[at], 0, boxes[at + 1], boxes[at + 2], boxes[at + 4], boxes[at + 3])) {
                raise(
                        boxes[at] - eye.x,
                        boxes[at + 1] - eye.z,
                        boxes[at + 2] - eye.x,
                        boxes[at + 3] - eye.z,
                        boxes[at + 4] - eye.y);
            }
        }
        float[] rings = slopes;
        for (int at = BEARINGS; at < rings.length; at++) {
            rings[at] = max(rings[at], rings[at - BEARINGS]);
        }
    }

    /** Counts its changes, so that what was worked out from it can be kept while the camera rests. */
    public int version() {
        return looks;
    }

    private void raise(float minX, float minZ, float maxX, float maxZ, float rise) {
        if (!span(minX, minZ, maxX, maxZ)) {
            return;
        }
        // Only bearings that the box covers from edge to edge count, each at the worse of its two edges.
        float previous = 0;
        int first = (int) spanStart + 1;
        for (int edge = first; edge <= (int) spanEnd; edge++) {
            int bearing = edge & TURN;
            float enters = max(
                    (inverseX[bearing] > 0 ? minX : maxX) * inverseX[bearing],
                    (inverseZ[bearing] > 0 ? minZ : maxZ) * inverseZ[bearing]);
            float furthest = max(enters, previous);
            int ring = (int) Math.sqrt(furthest / RING_SCALE) + 1;
            if (edge > first && ring < RINGS) {
                int at = ring * BEARINGS + ((edge - 1) & TURN);
                slopes[at] = max(slopes[at], rise / (rise > 0 ? furthest : 0.95f * min(enters, previous)));
            }
            previous = enters;
        }
    }

    /** Whether any of a box is in the camera's view and not behind a building. */
    @Override
    public boolean shows(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return view.touches(minX, minY, minZ, maxX, maxY, maxZ)
                && !hides(minX - eye.x, minZ - eye.z, maxX - eye.x, maxZ - eye.z, maxY - eye.y);
    }

    private boolean hides(float minX, float minZ, float maxX, float maxZ, float rise) {
        if (!span(minX, minZ, maxX, maxZ)) {
            return false;
        }
        float nearest = length(max(0, max(minX, -maxX)), max(0, max(minZ, -maxZ)));
        float slope = rise / (rise > 0 ? nearest : length(max(-minX, maxX), max(-minZ, maxZ)));
        int ring = Math.min(RINGS - 1, (int) Math.sqrt(nearest / RING_SCALE)) * BEARINGS;
        for (int bearing = (int) spanStart; bearing <= (int) spanEnd; bearing++) {
            if (slopes[ring + (bearing & TURN)] <= slope) {
                return false;
            }
        }
        return true;
    }

    /** The lowest slope of the whole skyline, from one level direction clockwise to another. */
    public float lowestBetween(float fromX, float fromZ, float toX, float toZ) {
        int first = (int) bearingOf(fromX, fromZ);
        int count = ((int) bearingOf(toX, toZ) - first + BEARINGS) % BEARINGS;
        float lowest = Float.MAX_VALUE;
        for (int bearing = first; bearing <= first + count; bearing++) {
            lowest = min(lowest, slopes[(RINGS - 1) * BEARINGS + (bearing & TURN)]);
        }
        return lowest;
    }

    /** Finds the bearings that a rectangle covers, unless the eye is over it. The end may pass a full turn. */
    private boolean span(float minX, float minZ, float maxX, float maxZ) {
        boolean east = minX > 0;
        boolean west = maxX < 0;
        boolean south = minZ > 0;
        boolean north = maxZ < 0;
        if (!(east || west || south || north)) {
            return false;
        }
        spanStart = bearingOf(south || (west && !north) ? maxX : minX, east || (south && !west) ? minZ : maxZ);
        spanEnd = bearingOf(north || (west && !south) ? maxX : minX, west || (south && !east) ? minZ : maxZ);
        if (spanEnd < spanStart) {
            spanEnd += BEARINGS;
        }
        return true;
    }

    /** 0 is east, and a quarter of the way round is south. */
    private static float bearingOf(float x, float z) {
        float eastward = x / (Math.abs(x) + Math.abs(z));
        return (z >= 0 ? 1 - eastward : 3 + eastward) * (BEARINGS / 4f);
    }

    private static float length(float x, float z) {
        return (float) Math.sqrt(x * x + z * z);
    }

    // Math.max must order NaN and signed zeros, which makes it several times slower in WebAssembly.
    private static float max(float a, float b) {
        return a > b ? a : b;
    }

    private static float min(float a, float b) {
        return a < b ? a : b;
    }
}
