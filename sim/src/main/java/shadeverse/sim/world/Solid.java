package shadeverse.sim.world;

/** An axis-aligned box of the world, in metres: x east, y up, z south. */
public record Solid(Kind kind, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** What the box stands for, which decides how a hero, a web and the camera meet it. */
    public enum Kind {
        /** Road, pavement and lawn. */
        GROUND,
        /** One tier of a building: walls to run up and to web. */
        BUILDING,
        /** A parapet, a parked car, a stall, a water tower: blocks, and is vaulted when low. */
        PROP,
        /** A trunk, a lamp post or a mast: blocks and takes a web, but is too thin to climb or to hide the hero. */
        POLE,
        /** The crown of a tree: takes a web and blocks nothing. */
        FOLIAGE
    }

    /** A box of the given size that stands on the point (x, y, z). */
    public static Solid standing(Kind kind, float x, float y, float z, float width, float height, float depth) {
        return new Solid(kind, x - width / 2, y, z - depth / 2, x + width / 2, y + height, z + depth / 2);
    }

    /** A point on something thin, such as a cable, that takes a web and blocks nothing. */
    public static Solid webPoint(float x, float y, float z) {
        // A web sticks to foliage three quarters of the way up.
        return standing(Kind.FOLIAGE, x, y - 0.75f, z, 1, 1, 1);
    }

    public boolean overlaps(Solid other) {
        return minX < other.maxX
                && other.minX < maxX
                && minY < other.maxY
                && other.minY < maxY
                && minZ < other.maxZ
                && other.minZ < maxZ;
    }

    public float centreX() {
        return (minX + maxX) / 2;
    }

    public float centreZ() {
        return (minZ + maxZ) / 2;
    }

    public float width() {
        return maxX - minX;
    }

    public float height() {
        return maxY - minY;
    }

    public float depth() {
        return maxZ - minZ;
    }
}
