package shadeverse.sim.city;

import java.util.List;
import shadeverse.sim.world.Solid;

/** A rectangle on the map. */
public record Plot(float minX, float minZ, float maxX, float maxZ) {
    public static Plot under(Solid solid) {
        return new Plot(solid.minX(), solid.minZ(), solid.maxX(), solid.maxZ());
    }

    public static Plot around(float x, float z, float width, float depth) {
        return new Plot(x - width / 2, z - depth / 2, x + width / 2, z + depth / 2);
    }

    public float width() {
        return maxX - minX;
    }

    public float depth() {
        return maxZ - minZ;
    }

    public float centreX() {
        return (minX + maxX) / 2;
    }

    public float centreZ() {
        return (minZ + maxZ) / 2;
    }

    public boolean contains(float x, float z) {
        return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
    }

    public boolean holds(Plot other) {
        return contains(other.minX, other.minZ) && contains(other.maxX, other.maxZ);
    }

    /** Whether any of a solid is over or under it. */
    public boolean overlaps(Solid solid) {
        return minX < solid.maxX() && solid.minX() < maxX && minZ < solid.maxZ() && solid.minZ() < maxZ;
    }

    public boolean overlaps(Plot other) {
        return minX < other.maxX && other.minX < maxX && minZ < other.maxZ && other.minZ < maxZ;
    }

    public Plot inset(float metres) {
        return inset(metres, metres);
    }

    public Plot inset(float alongX, float alongZ) {
        return new Plot(minX + alongX, minZ + alongZ, maxX - alongX, maxZ - alongZ);
    }

    /** The strip of the given thickness just inside one side. */
    public Plot strip(Side side, float thickness) {
        return switch (side) {
            case NORTH -> new Plot(minX, minZ, maxX, minZ + thickness);
            case EAST -> new Plot(maxX - thickness, minZ, maxX, maxZ);
            case SOUTH -> new Plot(minX, maxZ - thickness, maxX, maxZ);
            case WEST -> new Plot(minX, minZ, minX + thickness, maxZ);
        };
    }

    /** The four rectangles that are left round a hole that lies inside this one. */
    public List<Plot> without(Plot hole) {
        return List.of(
                new Plot(minX, minZ, maxX, hole.minZ),
                new Plot(minX, hole.maxZ, maxX, maxZ),
                new Plot(minX, hole.minZ, hole.minX, hole.maxZ),
                new Plot(hole.maxX, hole.minZ, maxX, hole.maxZ));
    }

    public Solid raised(Solid.Kind kind, float bottom, float top) {
        return new Solid(kind, minX, bottom, minZ, maxX, top, maxZ);
    }
}
