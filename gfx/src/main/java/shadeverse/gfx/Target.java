package shadeverse.gfx;

/** Somewhere to draw. */
public interface Target extends Resource {
    /** What a pass finds in its target. */
    enum Start {
        KEEP,
        /** Colour is cleared to zero. */
        BLANK,
        /** Depth is cleared, and the pass promises to cover every pixel of colour. */
        FRESH
    }
}
