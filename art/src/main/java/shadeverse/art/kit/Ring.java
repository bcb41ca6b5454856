package shadeverse.art.kit;

import static com.badlogic.gdx.math.MathUtils.lerp;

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

    /** The same rings with one more between each pair, on a smooth curve through them all. */
    public static Ring[] curved(Ring... rings) {
        Ring[] curve = new Ring[2 * rings.length - 1];
        for (int i = 0; i < rings.length - 1; i++) {
            Ring before = rings[Math.max(i - 1, 0)];
            Ring after = rings[Math.min(i + 2, rings.length - 1)];
            curve[2 * i] = rings[i];
            // The midpoint of a Catmull-Rom span: an eighth beyond the chord's, away from that of the outer pair.
            curve[2 * i + 1] = rings[i].toward(rings[i + 1], 0.5f).toward(before.toward(after, 0.5f), -0.125f);
        }
        curve[curve.length - 1] = rings[rings.length - 1];
        return curve;
    }

    private Ring toward(Ring other, float share) {
        return new Ring(
                lerp(x, other.x, share),
                lerp(y, other.y, share),
                lerp(z, other.z, share),
                lerp(halfWidth, other.halfWidth, share),
                lerp(halfDepth, other.halfDepth, share),
                lerp(squareness, other.squareness, share));
    }

    public Ring squared(float amount) {
        return new Ring(x, y, z, halfWidth, halfDepth, amount);
    }
}
