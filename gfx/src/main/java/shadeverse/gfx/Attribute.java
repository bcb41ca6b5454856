package shadeverse.gfx;

/** One field of a vertex. A shader reads each as floats. */
public enum Attribute {
    FLOAT1(1, 1),
    FLOAT2(2, 2),
    FLOAT3(3, 3),
    FLOAT4(4, 4),
    /** Four bytes, read as 0 to 1. */
    UNIT_BYTES(4, 1),
    /** Four signed bytes, read as -1 to 1. */
    SIGNED_UNIT_BYTES(4, 1),
    /** Two signed 16-bit numbers, read as -1 to 1. */
    SIGNED_UNIT_SHORTS(2, 1);

    public final int components;
    public final int words;

    Attribute(int components, int words) {
        this.components = components;
        this.words = words;
    }
}
