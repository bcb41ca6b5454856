package shadeverse.sim.world;

/** The space that a hero never leaves. */
public record Bounds(float minX, float minZ, float maxX, float maxZ, float ceiling) {}
