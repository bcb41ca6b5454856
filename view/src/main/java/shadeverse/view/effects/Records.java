package shadeverse.view.effects;

import com.badlogic.gdx.math.Vector3;
import shadeverse.gfx.GpuBuffer;
import shadeverse.sim.realm.Waves;

/**
 * A ring of records for one draw. One that has a life is written and uploaded once. Those that show for a single frame
 * follow the newest of them, and are written over in the next. When the ring is full, the oldest gives way.
 */
public final class Records {
    /** Their uniform block stays under the 16 KB that every device allows. */
    static final int MOST = 340;

    static final int FLOATS = 12;

    /** Births are dated back by this much, so that rounding never hides a record in its first frame. */
    private static final float HEAD_START = 0.004f;

    private static final float GENTLE_FLASH = 0.25f;

    /** Whether flashes, which are the glows and stars that have a life, are to be faint. */
    boolean gentle;

    private final float[] ring = new float[MOST * FLOATS];
    private final float[] upload = new float[MOST * FLOATS];
    private final double[] deaths = new double[MOST];
    private final boolean sharp;

    // Counts of records since the ring was last empty: dead, uploaded, with a life, and in all.
    private int oldest;
    private int uploaded;
    private int lasting;
    private int end;

    private double now;
    private float birth;
    private int last;
    private float dimming = 1;

    /** {@code sharp} ones are drawn at the screen's resolution, and the others at the world's. */
    Records(boolean sharp) {
        this.sharp = sharp;
    }

    /** Ends everything, from the next frame on. */
    void clear() {
        oldest = lasting;
    }

    /** Starts a frame. If time has gone back, as at a restart, everything ends. */
    void start(double worldSeconds) {
        while (oldest < lasting && (deaths[oldest % MOST] <= worldSeconds || worldSeconds < now)) {
            oldest++;
        }
        if (oldest == lasting) {
            oldest = 0;
            lasting = 0;
        }
        uploaded = lasting;
        end = lasting;
        now = worldSeconds;
        birth = (float) (now % Waves.PERIOD_SECONDS) - HEAD_START;
    }

    /** Adds a record that plays out by itself. A frame's come before any that it {@link #show}s. */
    public Records emit(Look look, Tint tint, Vector3 at, float size, float life) {
        if (end != lasting) {
            throw new IllegalStateException("an effect was emitted after one was shown");
        }
        show(look, tint, at, size);
        lasting = end;
        ring[last + 7] = life;
        dimming = gentle && (look == Look.GLOW || look == Look.STAR || look == Look.BURST || look == Look.POOL)
                ? GENTLE_FLASH
                : 1;
        strength(1);
        deaths[last / FLOATS] = now + life;
        return seed(lasting * 0.618034f % 1);
    }

    /** Adds a record for this frame only. */
    @SuppressWarnings("EnumOrdinal") // See EffectConstants.
    public Records show(Look look, Tint tint, Vector3 at, float size) {
        last = end++ % MOST * FLOATS;
        oldest = Math.min(lasting, Math.max(oldest, end - MOST));
        ring[last] = at.x;
        ring[last + 1] = at.y;
        ring[last + 2] = at.z;
        ring[last + 3] = birth;
        ring[last + 7] = 0;
        dimming = 1;
        ring[last + 8] = look.ordinal();
        ring[last + 9] = tint.ordinal();
        ring[last + 10] = sharp ? -size : size;
        return along(0, 0, 0).strength(1);
    }

    /** This and the next few change the record that was added last. */
    public Records along(Vector3 vector) {
        return along(vector.x, vector.y, vector.z);
    }

    public Records along(float x, float y, float z) {
        ring[last + 4] = x;
        ring[last + 5] = y;
        ring[last + 6] = z;
        return this;
    }

    public Records to(Vector3 point) {
        return along(point.x - ring[last], point.y - ring[last + 1], point.z - ring[last + 2]);
    }

    public Records strength(float share) {
        ring[last + 11] = share * dimming;
        return this;
    }

    /** From 0 to 1. It turns a sprite, and picks a puff. */
    public Records seed(float share) {
        ring[last + 9] = (int) ring[last + 9] + 0.99f * share;
        return this;
    }

    public Records after(float seconds) {
        ring[last + 3] += seconds;
        deaths[last / FLOATS] += seconds;
        return this;
    }

    /** The slot that the draw starts at. It runs on round the ring. */
    int first() {
        return (end - count()) % MOST;
    }

    int count() {
        return Math.min(MOST, end - oldest);
    }

    /** Sends what this frame has added. */
    void upload(GpuBuffer block) {
        for (int from = Math.max(uploaded, end - MOST); from < end; ) {
            int slot = from % MOST;
            int run = Math.min(end - from, MOST - slot);
            System.arraycopy(ring, slot * FLOATS, upload, 0, run * FLOATS);
            block.write(slot * FLOATS, upload, run * FLOATS);
            from += run;
        }
    }
}
