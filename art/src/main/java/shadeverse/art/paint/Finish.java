package shadeverse.art.paint;

import java.util.List;

/** What it takes to draw a surface. Each finish is one draw, with a shader that does no more than it must. */
public enum Finish {
    /** One colour, with no lookup. */
    PLAIN,
    /** A tile with no glass in it. */
    MATTE,
    /** A tile with windows. */
    GLAZED,
    /** A tile whose mask cuts holes. It is seen from both sides. */
    CUT_OUT;

    public static final List<Finish> ALL = List.of(values());
}
