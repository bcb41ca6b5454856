package shadeverse.art.terrain;

import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** Flecks and blotches with no colour of their own, which suit grass, sand and earth alike. */
public final class GroundGrain {
    private static final float METRES = 11;
    public static final Tile TILE = Tile.solid(METRES, METRES, GroundGrain::paint);

    private GroundGrain() {}

    private static void paint(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int i = 0; i < 1100; i++) {
            float x = METRES * Noise.hash(i, 61);
            float y = METRES * Noise.hash(i, 62);
            Ink fleck = Ink.TINT.shade(i % 2 == 0 ? 0.9f : 1.08f);
            canvas.line(x, y, x + 0.3f * (Noise.hash(i, 63) - 0.5f), y + 0.14f * Noise.hash(i, 64), 0.07f, fleck);
        }
        canvas.mottle(7, 7, 0.05f);
    }
}
