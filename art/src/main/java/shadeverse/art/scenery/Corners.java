package shadeverse.art.scenery;

import com.badlogic.gdx.utils.ByteArray;
import com.badlogic.gdx.utils.IntArray;

/**
 * A list of vertex numbers. The scenery keeps millions for as long as the game runs, and nearly every one is close to
 * the one before, so each is stored as that step, in one byte.
 */
final class Corners {
    /** In place of a step: the whole number follows, in three bytes. */
    private static final byte FAR = Byte.MIN_VALUE;

    private final ByteArray steps = new ByteArray();
    private int last;
    private int count;

    void add(int corner) {
        if (Math.abs(corner - last) <= Byte.MAX_VALUE) {
            steps.add((byte) (corner - last));
        } else {
            steps.add(FAR, (byte) (corner >> 16), (byte) (corner >> 8), (byte) corner);
        }
        last = corner;
        count++;
    }

    int count() {
        return count;
    }

    void appendTo(IntArray list) {
        int[] corners = list.ensureCapacity(count);
        byte[] bytes = steps.items;
        int to = list.size;
        int corner = 0;
        for (int at = 0, end = steps.size; at < end; at++) {
            if (bytes[at] == FAR) {
                corner = (bytes[at + 1] & 0xFF) << 16 | (bytes[at + 2] & 0xFF) << 8 | (bytes[at + 3] & 0xFF);
                at += 3;
            } else {
                corner += bytes[at];
            }
            corners[to++] = corner;
        }
        list.size = to;
    }
}
