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

    static GpuBuffer vertices(Gpu gpu, float[] words) {
        GpuBuffer buffer = gpu.buffer(Kind.VERTICES, words.length);
        buffer.write(0, words, words.length);
        return buffer;
    }

    static GpuBuffer indices(Gpu gpu, int[] words) {
        GpuBuffer buffer = gpu.buffer(Kind.INDICES, words.length);
        buffer.write(0, words, words.length);
        return buffer;
    }

    /** Copies the first {@code count} words into the buffer, starting at its word {@code at}. */
    void write(int at, int[] words, int count);

    /** Copies the first {@code count} words into the buffer, starting at its word {@code at}. */
    void write(int at, float[] words, int count);
}
