package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.scenery.Part;

/**
 * What culling asks of each of a list of parts, side by side in one array. A frame finds the caches cold, so reading in
 * order is several times quicker than visiting thousands of objects.
 */
final class PartTable {
    private static final int MAX = 3;
    private static final int REACH = 6;

    /** A plane that the eye must be in front of. */
    private static final int FACING = 7;

    private static final int STRIDE = 11;

    private final float[] rows;

    PartTable(List<Part> parts) {
        rows = new float[STRIDE * parts.size()];
        int at = 0;
        for (Part part : parts) {
            Vector3 side = part.facing == null ? Vector3.Zero : part.facing;
            float behind = part.facing == null
                    ? -1
                    : side.dot(side.x > 0 ? part.minX : part.maxX, part.minY, side.z > 0 ? part.minZ : part.maxZ);
            float[] row = {
                part.minX,
                part.minY,
                part.minZ,
                part.maxX,
                part.maxY,
                part.maxZ,
                part.reach,
                side.x,
                side.y,
                side.z,
                behind
            };
            System.arraycopy(row, 0, rows, at, STRIDE);
            at += STRIDE;
        }
    }

    /** Whether a part is within its reach, faces the eye, and is in sight. */
    boolean shows(int row, Vector3 eye, float reachScale, Skyline sight) {
        float[] table = rows;
        int at = row * STRIDE;
        float minX = table[at];
        float minY = table[at + 1];
        float minZ = table[at + 2];
        float maxX = table[at + MAX];
        float maxY = table[at + MAX + 1];
        float maxZ = table[at + MAX + 2];
        float reach = table[at + REACH] * reachScale;
        return Vector3.len2(outside(eye.x, minX, maxX), outside(eye.y, minY, maxY), outside(eye.z, minZ, maxZ))
                        < reach * reach
                && eye.dot(table[at + FACING], table[at + FACING + 1], table[at + FACING + 2]) > table[at + FACING + 3]
                && sight.shows(minX, minY, minZ, maxX, maxY, maxZ);
    }

    static float distanceSquared(Part part, Vector3 eye) {
        return Vector3.len2(
                outside(eye.x, part.minX, part.maxX),
                outside(eye.y, part.minY, part.maxY),
                outside(eye.z, part.minZ, part.maxZ));
    }

    private static float outside(float value, float min, float max) {
        return value < min ? min - value : value > max ? value - max : 0;
    }
}
