package shadeverse.art.hero;

/** How finely a hero's recipe is run. */
public enum Detail {
    FINE,
    /** For a hero who is small in the picture, where most of the fine triangles would cover no pixel. */
    PLAIN,
    /** Fewer triangles still, with no hard edge to break the outline that is traced on them. */
    HULL
}
