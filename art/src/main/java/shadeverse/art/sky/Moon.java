package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/** The full moon's near side, north up. It is as bright at the rim as in the middle, so it looks flat. */
final class Moon {
    /** Each is x, y and radius on a disc of radius 1. */
    private static final float[][] SEAS = {
        {-0.24f, 0.54f, 0.29f}, // Imbrium
        {0.27f, 0.46f, 0.2f}, // Serenitatis
        {0.5f, 0.14f, 0.23f}, // Tranquillitatis
        {0.81f, 0.3f, 0.12f}, // Crisium
        {0.76f, -0.14f, 0.16f}, // Fecunditatis
        {0.55f, -0.27f, 0.1f}, // Nectaris
        {0.06f, 0.22f, 0.1f}, // Vaporum
        {-0.7f, 0.3f, 0.27f}, // Procellarum, north and south
        {-0.58f, -0.04f, 0.26f},
        {-0.26f, -0.33f, 0.2f}, // Nubium
        {-0.57f, -0.41f, 0.12f} // Humorum
    };

    /** Tycho, Copernicus and Kepler, whose rays are the brightest ground. */
    private static final float[][] CRATERS = {{-0.14f, -0.68f, 0.24f}, {-0.33f, 0.17f, 0.13f}, {-0.6f, 0.14f, 0.08f}};

    private Moon() {}

    /** Premultiplied, and clear outside the disc. */
    static int at(float x, float y) {
        float rough = Noise.fractal(5 * (x + 2), 5 * (y + 2), 32, 32, 3) - 0.5f;
        float sea = 0;
        for (float[] basin : SEAS) {
            sea += MathUtils.clamp(2.4f * (within(basin, x, y) + 0.2f + 0.7f * rough), 0, 1);
        }
        float dark = Math.min(1, sea) * 0.27f + 0.1f * rough + 0.03f;
        for (float[] crater : CRATERS) {
            dark -= 0.2f * Math.max(0, within(crater, x, y));
        }
        float cover = MathUtils.clamp((1 - Vector2.len(x, y)) * 22, 0, 1);
        return Pixels.pack(
                cover * Math.min(1, 1 - 1.08f * dark),
                cover * Math.min(1, 0.99f - dark),
                cover * Math.min(1, 0.94f - 0.6f * dark),
                cover);
    }

    private static float within(float[] circle, float x, float y) {
        return 1 - Vector2.dst(circle[0], circle[1], x, y) / circle[2];
    }
}
