package shadeverse.art.scenery;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * Packed scenery vertices, kept in pages so that growing copies nothing. The eight words of a vertex are: x, y, z; the
 * normal and openness; u and v; the tint and tile; the trim and variety; the retreat and reach.
 */
public final class VertexStore {
    public static final int WORDS_PER_VERTEX = 8;
    public static final int PAGE_WORDS = 1 << 16;
    public static final int MOST_WORDS = 128 * PAGE_WORDS;

    /** Texture coordinates span this many tiles either side of zero. */
    public static final float UV_RANGE = 64;

    /** A vertex retreats at most this many metres along each axis. */
    public static final float RETREAT_RANGE = 12;

    /** Reach is stored as the square root of its share of this, which keeps short reaches exact enough. */
    public static final float REACH_RANGE = 2000;

    private final List<int[]> pages = new ArrayList<>();
    private final List<int[]> sparePages = new ArrayList<>();
    private int[] page = new int[0];
    private int words;
    private int drainedPages;

    /** The pages that have not been drained. */
    public List<int[]> pages() {
        return pages;
    }

    /**
     * Hands over each finished page, or every page, with the number of its first word, and then reuses it. Draining as
     * the store grows keeps a copy of the whole world out of the heap.
     */
    public void drain(boolean unfinishedToo, ObjIntConsumer<int[]> taker) {
        while (pages.size() > (unfinishedToo ? 0 : 1)) {
            int[] full = pages.remove(0);
            taker.accept(full, PAGE_WORDS * drainedPages++);
            sparePages.add(full);
        }
    }

    public int count() {
        return words / WORDS_PER_VERTEX;
    }

    void add(int word) {
        if (words % PAGE_WORDS == 0) {
            if (words == MOST_WORDS) {
                throw new IllegalStateException("the scenery has more than " + count() + " vertices");
            }
            page = sparePages.isEmpty() ? new int[PAGE_WORDS] : sparePages.remove(sparePages.size() - 1);
            pages.add(page);
        }
        page[words++ % PAGE_WORDS] = word;
    }

    /** Rounded down, so that a vertex has always retreated before its part is culled. */
    static float packReach(float metres) {
        return (float) Math.floor(Math.sqrt(metres / REACH_RANGE) * 127) / 127;
    }

    static int signedBytes(float x, float y, float z, float w) {
        return signed(x, 8) | signed(y, 8) << 8 | signed(z, 8) << 16 | signed(w, 8) << 24;
    }

    static int signedShorts(float x, float y) {
        return signed(x, 16) | signed(y, 16) << 16;
    }

    private static int signed(float value, int bits) {
        int most = (1 << (bits - 1)) - 1;
        return Math.max(-most, Math.min(most, Math.round(value * most))) & ((1 << bits) - 1);
    }
}
