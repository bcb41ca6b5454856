package shadeverse.art.kit;

/**
 * One cross-section of a loft: an oval round a point, square to the path through its neighbours.
 *
 * @param halfWidth reach along x, or as near to x as the path allows
 * @param halfDepth reach at right angles to both the width and the path
 * @param squareness 0 is an ellipse and 1 a rectangle
 */
public record Ring(float x, float y, float z, float halfWidth, float halfDepth, float squareness) {
    public static Ring round(float x, float y, float z, float radius) {
        return new Ring(x, y, z, radius, radius, 0);
    }

    public static Ring oval(float x, float y, float z, float halfWidth, float halfDepth) {
        return new Ring(x, y, z, halfWidth, halfDepth, 0);
    }

    /** Closes an end of the loft. */
    public static Ring tip(float x, float y, float z) {
        return round(x, y, z, 0);
    }

    public Ring squared(float amount) {
        return new Ring(x, y, z, halfWidth, halfDepth, amount);
    }
}
