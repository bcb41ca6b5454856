package shadeverse.art.hero.cape;

import static com.badlogic.gdx.math.MathUtils.lerp;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;

/** The tailor's pattern for the right tail: a fan of ribs from the shoulder, nearly shut at rest, flared at speed and wide as a wing. */
final class CapeCut {
    // One number for each column, from the spine outward.
    private static final float[] ROOT_X = {0.118f, 0.150f, 0.182f, 0.212f};
    private static final float[] ROOT_Y = {1.520f, 1.528f, 1.535f, 1.540f};
    private static final float[] ROOT_Z = {0.106f, 0.094f, 0.074f, 0.050f};
    private static final float[] LOOSE_DEGREES = {1, 5, 9, 13};
    private static final float[] LOOSE_LENGTH = {0.98f, 1.08f, 1.18f, 1.30f};
    private static final float[] FLARED_DEGREES = {17, 28, 39, 50};
    private static final float[] WING_DEGREES = {9, 35, 61, 87};
    private static final float[] WING_LENGTH = {0.98f, 0.98f, 1.14f, 1.46f};
    private static final float[] WING_ARCH = {0, 0.02f, 0.06f, 0.09f};

    private CapeCut() {}

    /** Where a point of the cloth lies on the standing model. */
    static Vector3 point(int column, int row, float flare, float wings, Vector3 out) {
        float down = row / (Cape.ROWS - 1f);
        float degrees = lerp(lerp(LOOSE_DEGREES[column], FLARED_DEGREES[column], flare), WING_DEGREES[column], wings);
        float reach = down * lerp(LOOSE_LENGTH[column], WING_LENGTH[column], wings);
        // It stands off the shoulder blades, and a wing bellies in the wind.
        float standOff = lerp(
                0.08f * Math.min(1, 8 * down) + (0.1f + 0.24f * flare) * down,
                0.07f * Math.min(1, 8 * down) + 0.4f * down * (1 - 0.6f * down),
                wings);
        // The leading edge of a wing arches up to the fist.
        float arch = wings * WING_ARCH[column] * 4 * down * (1 - down);
        return out.set(
                ROOT_X[column] + reach * MathUtils.sinDeg(degrees),
                ROOT_Y[column] - reach * MathUtils.cosDeg(degrees) + arch,
                ROOT_Z[column] + standOff);
    }
}
