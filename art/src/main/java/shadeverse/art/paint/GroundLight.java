package shadeverse.art.paint;

import com.badlogic.gdx.math.Vector2;
import shadeverse.sim.city.Plot;

/**
 * A map from above of the light near the ground: in colour, the pools that lamps and shops throw at night; in alpha,
 * the soft darkness round whatever stands there. One lookup lights the street, the foot of each wall and the hero.
 */
public final class GroundLight {
    /** The map is two squares side by side, each this many pixels across: one for each city. */
    public static final int PIXELS = 1024;

    public static final int WIDTH = 2 * PIXELS;

    /** The side of each square. The first is about the origin. */
    public static final float METRES = 640;

    /** The middle of the second square, due east of the first. */
    public static final float SECOND_X = 1280;

    private static final float PER_METRE = PIXELS / METRES;

    private final int[] pixels = new int[WIDTH * PIXELS];

    /** Adds light that is full over an area, which may be a point, and gone {@code spread} metres from it. */
    public void shine(Plot area, float spread, int rgb, float strength) {
        spread(
                area,
                spread,
                Pixels.channel(rgb, 0) * strength,
                Pixels.channel(rgb, 1) * strength,
                Pixels.channel(rgb, 2) * strength,
                0);
    }

    /** Takes away a share of the light in the same way, by day too. */
    public void darken(Plot area, float spread, float share) {
        spread(area, spread, 0, 0, 0, share);
    }

    public int[] pixels() {
        return pixels;
    }

    private void spread(Plot whole, float spread, float red, float green, float blue, float dark) {
        boolean second = whole.centreX() > SECOND_X / 2;
        float shift = second ? SECOND_X : 0;
        Plot area = new Plot(whole.minX() - shift, whole.minZ(), whole.maxX() - shift, whole.maxZ());
        for (int row = toPixel(area.minZ() - spread); row <= toPixel(area.maxZ() + spread); row++) {
            float offZ = outside(row, area.minZ(), area.maxZ());
            for (int column = toPixel(area.minX() - spread); column <= toPixel(area.maxX() + spread); column++) {
                float near = Math.max(0, 1 - Vector2.len(outside(column, area.minX(), area.maxX()), offZ) / spread);
                if (near == 0) {
                    continue;
                }
                float amount = near * near * (3 - 2 * near);
                int at = row * WIDTH + column + (second ? PIXELS : 0);
                pixels[at] = Pixels.pack(
                        screen(pixels[at], red * amount),
                        screen(pixels[at] >> 8, green * amount),
                        screen(pixels[at] >> 16, blue * amount),
                        screen(pixels[at] >> 24, dark * amount));
            }
        }
    }

    /** Adds without ever passing 1. */
    private static float screen(int lowByte, float more) {
        float before = (lowByte & 0xFF) / 255f;
        return before + more * (1 - before);
    }

    private static float outside(int pixel, float min, float max) {
        float metres = (pixel + 0.5f) / PER_METRE - METRES / 2;
        return Math.max(0, Math.max(min - metres, metres - max));
    }

    /** The rim of a square stays empty, because everything outside the squares reads it. */
    private static int toPixel(float metres) {
        return Math.max(1, Math.min(PIXELS - 2, (int) ((metres + METRES / 2) * PER_METRE)));
    }
}
