package shadeverse.gfx;

/** Vertex and index buffers, and how to read them. */
public interface Geometry extends Resource {}
