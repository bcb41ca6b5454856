package shadeverse.gfx;

/** An image on the device. Colour is always 8 bits a channel, since Adreno 5xx cannot draw into floats. */
public interface Texture extends Resource {
    /** A format together with the way it is sampled. */
    enum Kind {
        /** Bilinear and clamped, without mipmaps: render targets and maps. */
        PICTURE,
        /** Repeating and mipmapped. */
        PATTERN,
        /** An array of repeating, mipmapped layers, kept sharp at a slant. A lookup reads one level. */
        TILES,
        /** The same, kept sharp at a far steeper slant. */
        SHARP_TILES,
        /** 24-bit depth, read as a number. */
        DEPTH,
        /** 16-bit depth, read through a filtered comparison. */
        SHADOW
    }

    /** Fills one layer, bottom row first, with red in each word's lowest byte and alpha in its highest. */
    void write(int layer, int[] pixels);

    /** Makes the smaller levels, once every layer is written. */
    void buildMipmaps();
}
