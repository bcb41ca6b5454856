package shadeverse.art.sky;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Pixels;

/**
 * The pictures of {@link Sights}, premultiplied. The lower half is an aurora's curtain, which repeats sideways. The upper
 * half holds the moon, a section through the rainbow and a section through a bolt.
 */
public final class SightAtlas {
    public static final int WIDTH = 512;
    public static final int HEIGHT = 256;

    /** The first columns of the two sections. */
    static final int RAINBOW = 128;

    static final int BOLT = 448;

    /** The moon's square is this much wider than its disc. */
    static final float MOON_MARGIN = 1.14f;

    private static final int HALF = HEIGHT / 2;

    private SightAtlas() {}

    public static int[] paint() {
        int[] pixels = new int[WIDTH * HEIGHT];
        for (int column = 0; column < WIDTH; column++) {
            curtain(pixels, column);
            int section = column < RAINBOW ? 0 : section(column);
            for (int row = 0; row < HALF; row++) {
                pixels[(HALF + row) * WIDTH + column] =
                        column < RAINBOW ? Moon.at(onDisc(column), onDisc(row)) : section;
            }
        }
        return pixels;
    }

    private static float onDisc(int pixel) {
        return MOON_MARGIN * ((2 * pixel + 1f) / HALF - 1);
    }

    private static int section(int column) {
        if (column < BOLT) {
            float share = (column + 0.5f - RAINBOW) / (BOLT - RAINBOW);
            return Rainbow.at(MathUtils.lerp(Rainbow.INNERMOST_DEGREES, Rainbow.OUTERMOST_DEGREES, share));
        }
        float near = 1 - Math.abs(2 * (column + 0.5f - BOLT) / (WIDTH - BOLT) - 1);
        float core = MathUtils.clamp(9 * near - 7.1f, 0, 1);
        float glow = near * near * near;
        return Pixels.pack(core + 0.36f * glow, core + 0.32f * glow, core + 0.6f * glow, 0);
    }

    /** One ray: a sharp hem, oxygen's green fading upward, and a faint violet crown. */
    private static void curtain(int[] pixels, int column) {
        float along = (float) column / WIDTH;
        float fine = Noise.fractal(along * 48, 0, 48, 1, 2);
        float broad = Noise.fractal(along * 7, 0, 7, 1, 2);
        float strength = (0.25f + 1.1f * broad) * (0.6f + 0.8f * fine);
        float hem = 0.12f + 0.035f * fine;
        for (int row = 0; row < HALF; row++) {
            float up = (float) row / HALF;
            float above = Math.max(0, up - hem);
            float edge = MathUtils.clamp(1 + (up - hem) / 0.1f, 0, 1);
            float left = Math.max(0, 1 - above / (0.3f + 0.3f * fine + 0.25f * broad));
            float green = strength * edge * edge * edge * left * left * (0.5f + 0.5f * left);
            float crown = 4.2f * strength * above * Math.max(0, 0.8f - above) * Math.max(0, 0.8f - above);
            pixels[row * WIDTH + column] = Pixels.pack(
                    0.13f * green + 0.6f * crown,
                    0.85f * green + 0.1f * crown,
                    0.36f * green + 0.72f * crown,
                    0.3f * green);
        }
    }
}
