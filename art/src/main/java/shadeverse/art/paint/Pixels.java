package shadeverse.art.paint;

/** Colours written 0xRRGGBB, and the words that the GPU reads, which hold red in their lowest byte. */
public final class Pixels {
    private Pixels() {}

    /** Four channels, each clamped to 0 to 1. */
    public static int pack(float red, float green, float blue, float alpha) {
        return toByte(red) | toByte(green) << 8 | toByte(blue) << 16 | toByte(alpha) << 24;
    }

    /** A colour with any byte in place of alpha. */
    public static int pack(int rgb, int fourthByte) {
        return Integer.reverseBytes(rgb << 8 | fourthByte);
    }

    /** Channel 0 is red and 2 is blue. */
    public static float channel(int rgb, int channel) {
        return (rgb >> (16 - 8 * channel) & 0xFF) / 255f;
    }

    public static int mix(int from, int to, float amount) {
        int rgb = 0;
        for (int i = 0; i < 3; i++) {
            rgb = rgb << 8 | toByte(channel(from, i) + (channel(to, i) - channel(from, i)) * amount);
        }
        return rgb;
    }

    /** Darker below 1, and lighter above. */
    public static int shade(int rgb, float factor) {
        return mix(0, rgb, factor);
    }

    private static int toByte(float value) {
        return value <= 0 ? 0 : value >= 1 ? 255 : (int) (value * 255 + 0.5f);
    }
}
