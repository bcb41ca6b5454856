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
        int first = toPixel(area.minX() - spread);
        float[] offX = new float[toPixel(area.maxX() + spread) + 1 - first];
        for (int i = 0; i < offX.length; i++) {
            offX[i] = outside(first + i, area.minX(), area.maxX()) / spread;
        }
        int light = Pixels.pack(red, green, blue, dark);
        for (int row = toPixel(area.minZ() - spread); row <= toPixel(area.maxZ() + spread); row++) {
            float offZ = outside(row, area.minZ(), area.maxZ()) / spread;
            screenRow(row * WIDTH + first + (second ? PIXELS : 0), offX, offZ, light);
        }
    }

    private void screenRow(int start, float[] offX, float offZ, int light) {
        for (int i = 0; i < offX.length; i++) {
            float near = 1 - Vector2.len(offX[i], offZ);
            if (near > 0) {
                pixels[start + i] = screen(pixels[start + i], light, (int) (256 * Noise.ease(near)));
            }
        }
    }

    /** Adds so many 256ths of a light to each channel, without ever passing its top. */
    private static int screen(int before, int light, int amount) {
        int after = before;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            after += ((light >>> shift & 0xFF) * amount * (~before >>> shift & 0xFF) + 0x8000) >>> 16 << shift;
        }
        return after;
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
