package shadeverse.gfx;

/** The fixed-function state of a draw. Front faces wind anticlockwise. */
public record DrawState(Depth depth, Cull cull, Blend blend) {
    public static final DrawState SOLID = new DrawState(Depth.TEST_AND_WRITE, Cull.BACK, Blend.NONE);
    public static final DrawState TWO_SIDED = new DrawState(Depth.TEST_AND_WRITE, Cull.NONE, Blend.NONE);
    public static final DrawState BACK_FACES = new DrawState(Depth.TEST_AND_WRITE, Cull.FRONT, Blend.NONE);
    public static final DrawState FULL_SCREEN = new DrawState(Depth.IGNORE, Cull.NONE, Blend.NONE);

    /** For what is seen through, and leaves the depth and the alpha behind it as they were. */
    public static final DrawState VEIL = new DrawState(Depth.TEST, Cull.NONE, Blend.KEEPING_ALPHA);

    /** The test passes for nearer or equal depth. */
    public enum Depth {
        IGNORE,
        TEST,
        TEST_AND_WRITE
    }

    /** Which faces are dropped. */
    public enum Cull {
        NONE,
        BACK,
        FRONT
    }

    /** Premultiplied colour with zero alpha adds light, so one mode serves paint and glow. */
    public enum Blend {
        NONE,
        PREMULTIPLIED,
        /** The same, for colour only. */
        KEEPING_ALPHA,
        /** Multiplies the colour that is there, and adds to its alpha. */
        STAIN
    }
}
