package shadeverse.art.scenery;

/**
 * Packed scenery vertices, handed on a page at a time, which keeps a copy of the whole world out of the heap. The eight
 * words of a vertex are: x, y, z; the normal and openness; u and v; the tint and tile; the trim and variety; the retreat and reach.
 */
public final class VertexStore {
    public static final int WORDS_PER_VERTEX = 8;
    private static final int PAGE_WORDS = 1 << 16;
    public static final int MOST_WORDS = 152 * PAGE_WORDS;

    /** Texture coordinates span this many tiles either side of zero. */
    public static final float UV_RANGE = 64;

    /** A vertex retreats at most this many metres along each axis. */
    public static final float RETREAT_RANGE = 12;

    /** Reach is stored as the square root of its share of this, which keeps short reaches exact enough. */
    public static final float REACH_RANGE = 2000;

    private final int[] page = new int[PAGE_WORDS];
    private final Sink sink;
    private int words;

    /** Takes words that the store will then reuse. */
    public interface Sink {
        void write(int firstWord, int[] words, int count);
    }

    VertexStore(Sink sink) {
        this.sink = sink;
    }

    public int count() {
        return words / WORDS_PER_VERTEX;
    }

    /** Hands over the page that is not yet full. */
    public void finish() {
        sink.write(words - words % PAGE_WORDS, page, words % PAGE_WORDS);
    }

    void add(int word) {
        if (words == MOST_WORDS) {
            throw new IllegalStateException("the scenery has more than " + count() + " vertices");
        }
        page[words++ % PAGE_WORDS] = word;
        if (words % PAGE_WORDS == 0) {
            sink.write(words - PAGE_WORDS, page, PAGE_WORDS);
        }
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
