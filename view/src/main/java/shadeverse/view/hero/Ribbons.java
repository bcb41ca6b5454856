package shadeverse.view.hero;

import java.util.List;
import shadeverse.gfx.Attribute;

/**
 * Lines for {@code hero-outline.glsl}, all in one strip. Each point is two like vertices, which the shader moves inside
 * and outside. A line starts and ends with a pinched point, whose vertices stay together, so nothing shows between lines.
 */
final class Ribbons {
    static final List<Attribute> LAYOUT = List.of(Attribute.FLOAT3, Attribute.SIGNED_UNIT_BYTES, Attribute.UNIT_BYTES);
    static final int WORDS_PER_VERTEX = 5;
    static final int WORDS_PER_POINT = 2 * WORDS_PER_VERTEX;
    private static final int PINCHED = 0x81 << 24;

    final int[] words;
    int length;
    private boolean open;

    Ribbons(int mostPoints) {
        words = new int[mostPoints * WORDS_PER_POINT];
    }

    void clear() {
        length = 0;
    }

    /** Takes a place, {@link HeroGeometry#direction} outward with 1 for a rim of light, and {@link HeroGeometry#bones}. */
    void add(float x, float y, float z, int outward, int bones) {
        if (length + 3 * WORDS_PER_POINT > words.length) {
            return;
        }
        int xBits = Float.floatToRawIntBits(x);
        int yBits = Float.floatToRawIntBits(y);
        int zBits = Float.floatToRawIntBits(z);
        if (!open) {
            put(xBits, yBits, zBits, pinched(outward), bones);
            open = true;
        }
        put(xBits, yBits, zBits, outward, bones);
    }

    void endLine() {
        if (open) {
            int last = length - WORDS_PER_VERTEX;
            put(words[last], words[last + 1], words[last + 2], pinched(words[last + 3]), words[last + 4]);
            open = false;
        }
    }

    private static int pinched(int outward) {
        return (outward & 0xFFFFFF) | PINCHED;
    }

    private void put(int x, int y, int z, int outward, int bones) {
        int[] into = words;
        for (int at = length; at < length + WORDS_PER_POINT; at += WORDS_PER_VERTEX) {
            into[at] = x;
            into[at + 1] = y;
            into[at + 2] = z;
            into[at + 3] = outward;
            into[at + 4] = bones;
        }
        length += WORDS_PER_POINT;
    }
}
