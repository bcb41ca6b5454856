package shadeverse.gfx;

/** A vertex and a fragment shader, linked. */
public interface Program extends Resource {}
