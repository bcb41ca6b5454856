package shadeverse.gfx;

/** Memory on the device, addressed in 32-bit words. */
public interface GpuBuffer extends Resource {
    /** What a buffer holds, and whether it is rewritten in play. */
    enum Kind {
        VERTICES,
        CHANGING_VERTICES,
        INDICES,
        CHANGING_INDICES,
        UNIFORMS
    }

    /** Copies the first {@code count} words into the buffer, starting at its word {@code at}. */
    void write(int at, int[] words, int count);

    /** Copies the first {@code count} words into the buffer, starting at its word {@code at}. */
    void write(int at, float[] words, int count);
}
