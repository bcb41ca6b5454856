package shadeverse.art.paint;

/**
 * What a texel is made of, as linear amounts. A tile holds no colours: each surface supplies a tint and a trim, so one
 * tile dresses many buildings, and its mipmaps average correctly.
 *
 * @param glass reflects the sky by day and is a lit room by night
 * @param mask on a solid tile, shines in the trim colour; on a cut-out tile, is what remains
 */
public record Ink(float tint, float trim, float glass, float mask) {
    public static final Ink NONE = new Ink(0, 0, 0, 0);
    public static final Ink TINT = new Ink(1, 0, 0, 0);
    public static final Ink TRIM = new Ink(0, 1, 0, 0);
    public static final Ink GLASS = new Ink(0, 0, 1, 0);

    /** Darker or lighter, by a factor as the eye sees it, up to about 1.2. */
    public Ink shade(float factor) {
        float linear = factor * factor;
        return new Ink(tint * linear, trim * linear, glass * linear, mask);
    }

    public Ink masked() {
        return new Ink(tint, trim, glass, 1);
    }

    public Ink mix(Ink other, float amount) {
        return new Ink(
                tint + (other.tint - tint) * amount,
                trim + (other.trim - trim) * amount,
                glass + (other.glass - glass) * amount,
                mask + (other.mask - mask) * amount);
    }
}
