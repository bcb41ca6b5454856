package shadeverse.art.bridge;

import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.sim.bridge.Bridge;

/** The bridge's tiles. Its lamps are painted into them, because it lies outside the map of light on the ground. */
public final class SteelTiles {
    /** A girder: two chords, and braces across the shadow between them. */
    public static final Tile TRUSS = Tile.solid(10, 4, canvas -> {
        canvas.fill(TINT.shade(0.36f));
        for (float x = 0; x < 10; x += 5) {
            canvas.line(x, 0.4f, x + 2.5f, 3.6f, 0.42f, TINT)
                    .line(x + 2.5f, 3.6f, x + 5, 0.4f, 0.42f, TINT.shade(0.86f));
            canvas.rect(x - 0.16f, 0, x + 0.16f, 4, TINT.shade(0.78f));
        }
        canvas.rect(0, 0, 10, 0.6f, TINT).rect(0, 3.3f, 10, 4, TINT).shade(0, 3.05f, 10, 3.3f, 0.7f);
        canvas.shine((x, y) -> 0.03f + 0.014f * y * y);
    });

    /** One stage of a leg: fluted plates, floodlit from below. */
    static final Tile PLATES = Tile.solid(8, 32, canvas -> {
        canvas.fill(TINT).mottle(12, 2, 0.03f);
        for (float x = 1.3f; x < 6; x += 1.95f) {
            canvas.shade(x, 1.2f, x + 1.5f, 30, 0.84f).shade(x, 1.2f, x + 0.2f, 30, 0.72f);
            canvas.shade(x, 29.6f, x + 1.5f, 30, 0.65f).shade(x + 1.5f, 1.2f, x + 1.62f, 30, 1.1f);
        }
        for (float y = 0; y < 32; y += 4) {
            canvas.shade(0, y, 8, y + 0.12f, 0.8f);
        }
        canvas.shine((x, y) ->
                (0.1f + 0.6f * fade(y / 34)) * (x > 1.3f && x < 6.7f && (x - 1.3f) % 1.95f < 1.5f ? 0.55f : 1));
    });

    /** Riveted plates, for whatever can be stood on. */
    static final Tile TREAD = Tile.solid(4, 4, canvas -> {
        canvas.fill(TINT.shade(0.86f)).mottle(6, 6, 0.05f);
        for (float seam = 0; seam < 4; seam += 2) {
            canvas.shade(seam, 0, seam + 0.05f, 4, 0.6f).shade(0, seam, 4, seam + 0.05f, 0.6f);
            for (float along = 0.2f; along < 4; along += 0.4f) {
                canvas.disc(seam + 0.2f, along, 0.05f, TINT).disc(along, seam + 0.2f, 0.05f, TINT);
            }
        }
    });

    /** Half the deck, from the centre line to the railing, and from one lamp to the next. */
    static final Tile DECK = Tile.solid(Bridge.HALF_DECK, Bridge.LAMP_SPACING, canvas -> {
        float kerb = Bridge.HALF_ROAD;
        float length = Bridge.LAMP_SPACING;
        Ink paint = TRIM.mix(TINT, 0.15f);
        canvas.fill(TINT).mottle(9, 12, 0.05f).mottle(64, 64, 0.03f);
        canvas.shade(0.9f, 0, 1.5f, length, 0.93f).shade(2.5f, 0, 3.1f, length, 0.93f);
        canvas.rect(0.1f, 0, 0.26f, length, paint).rect(kerb - 0.5f, 0, kerb - 0.34f, length, paint);
        canvas.rect(kerb, 0, Bridge.HALF_DECK, length, TINT.mix(TRIM, 0.3f));
        for (float y = 0; y < length; y += 2) {
            canvas.shade(kerb, y, Bridge.HALF_DECK, y + 0.12f, 0.84f);
            canvas.rect(kerb, y, kerb + 0.35f, y + 1, paint);
        }
        for (float y = 0; y < length; y += 8) {
            canvas.rect(3.7f, y, 3.86f, y + 3.5f, paint);
        }
        canvas.shade(8.7f, 0, 8.76f, length, 0.84f);
        pave(canvas, kerb);
        canvas.shine((x, y) -> 0.012f + 0.34f * fade(Vector2.len(x - 5, 0.7f * (y - length / 2)) / 12));
    });

    private SteelTiles() {}

    /** Concrete slabs of many ages, and a toothed steel joint every 20 m. */
    private static void pave(Canvas canvas, float kerb) {
        for (int slab = 0; slab < 32; slab++) {
            float left = slab % 2 * kerb / 2;
            float y = 2.5f * (slab >> 1);
            canvas.shade(left, y, left + kerb / 2, y + 2.5f, 0.9f + 0.16f * Noise.hash(slab, 3));
            canvas.shade(left, y, left + kerb / 2, y + 0.14f, 0.76f).shade(left, y, left + 0.04f, y + 2.5f, 0.76f);
        }
        for (float y = 10; y < Bridge.LAMP_SPACING; y += 20) {
            canvas.rect(0, y - 0.1f, Bridge.HALF_DECK, y + 0.9f, TINT.shade(1.18f));
            for (float x = 0; x < Bridge.HALF_DECK; x += 0.26f) {
                canvas.rect(x, y + 0.1f, x + 0.11f, y + 0.7f, TINT.shade(0.45f));
            }
        }
    }

    private static float fade(float share) {
        float left = Math.max(0, 1 - share);
        return left * left;
    }
}
