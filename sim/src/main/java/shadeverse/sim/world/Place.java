package shadeverse.sim.world;

/** A named start: where the hero's feet go, and where the camera looks, in degrees. */
public record Place(String name, float x, float y, float z, float heading, float pitch) {}
