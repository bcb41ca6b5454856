package shadeverse.gfx;

/** Something that a {@link Gpu} made, and frees. */
public interface Resource {}
