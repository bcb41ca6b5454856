package shadeverse.art.city;

import static shadeverse.art.city.FacadeTiles.BAY;
import static shadeverse.art.city.FacadeTiles.facade;
import static shadeverse.art.city.Glazing.DARK;
import static shadeverse.art.city.Glazing.arch;
import static shadeverse.art.city.Glazing.curtains;
import static shadeverse.art.city.Glazing.sill;
import static shadeverse.art.city.Glazing.window;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;
import static shadeverse.sim.city.Building.FLOOR;

import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** Walls whose bays differ from their neighbours, so that a building has a rhythm of its own even from afar. */
final class HouseTiles {
    private static final float MIDDLE = BAY / 2;
    private static final Ink PALE = TINT.shade(1.2f);

    /** Deep-jointed stone under round arches. */
    static final Tile RUSTICATED = facade(canvas -> canvas.fill(TINT), (canvas, cell) -> {
        for (float y = 0; y < FLOOR; y += 0.5f) {
            canvas.shade(0, y, BAY, y + 0.07f, 0.68f).shade(0, y + 0.43f, BAY, y + 0.5f, 1.06f);
        }
        arch(canvas, MIDDLE, 1.7f, 2.05f);
        window(canvas, MIDDLE, 1.7f, 0.55f, 2.05f, DARK, 3, 1);
        sill(canvas, MIDDLE, 2.1f, 0.55f, 0.16f);
    });

    /** A panelled bay of three lights runs up beside a column of small windows. */
    static final Tile ORIEL = facade(FacadeTiles::brick, (canvas, cell) -> {
        if (cell % 2 == 0) {
            canvas.shade(0, 0, BAY + 0.15f, FLOOR, 0.6f).rect(0.1f, 0, BAY - 0.1f, FLOOR, TRIM.shade(0.92f));
            for (int light = -1; light <= 1; light++) {
                float x = MIDDLE + 1.03f * light;
                float half = light == 0 ? 0.6f : 0.27f;
                window(canvas, x, 2 * half, 1.05f, 2.95f, DARK, 1, 2);
                canvas.shade(x - half, 0.25f, x + half, 0.8f, 0.78f);
            }
            canvas.shade(0.1f, 0, 0.9f, FLOOR, 0.85f).shade(0.1f, 3.2f, BAY - 0.1f, 3.3f, 0.6f);
        } else {
            window(canvas, MIDDLE, 1.05f, 1.15f, 2.7f, TRIM, 1, 2);
            sill(canvas, MIDDLE, 1.4f, 1.15f, 0.14f);
        }
    });

    /** Plaster, with a pediment over every other floor. */
    static final Tile PEDIMENTED = facade(FacadeTiles::stucco, (canvas, cell) -> {
        canvas.rect(MIDDLE - 0.88f, 0.7f, MIDDLE + 0.88f, 2.8f, TRIM);
        window(canvas, MIDDLE, 1.3f, 0.8f, 2.6f, TRIM, 2, 2);
        if (cell < 2) {
            sill(canvas, MIDDLE, BAY, 0.2f, 0.2f);
            canvas.polygon(TRIM, MIDDLE - 1.15f, 2.85f, MIDDLE + 1.15f, 2.85f, MIDDLE, 3.42f);
            canvas.shade(MIDDLE - 1.05f, 2.74f, MIDDLE + 1.05f, 2.86f, 0.6f);
        }
        if (cell % 3 == 0) {
            curtains(canvas, MIDDLE, 1.15f, 0.9f, 2.5f);
        }
        sill(canvas, MIDDLE, 2, 0.75f, 0.14f);
    });

    /** One arch as wide as two bays and as tall as two floors. */
    static final Tile LOFT = Tile.glazed(2 * BAY, 2 * FLOOR, canvas -> {
        FacadeTiles.brick(canvas);
        arch(canvas, BAY, 4.2f, 4.3f);
        window(canvas, BAY, 4.2f, 0.8f, 4.3f, DARK, 6, 4);
        canvas.rect(BAY - 2.1f, 3.2f, BAY + 2.1f, 3.7f, TRIM.shade(0.6f));
        for (int bar = -1; bar <= 1; bar++) {
            canvas.rect(BAY + bar * 1.38f - 0.05f, 4.3f, BAY + bar * 1.38f + 0.05f, bar == 0 ? 6.35f : 5.9f, DARK);
        }
        sill(canvas, BAY, 4.8f, 0.8f, 0.24f);
    });

    /** Striped awnings, some out and some furled, over washing and window boxes. */
    static final Tile AWNINGS = facade(FacadeTiles::stucco, (canvas, cell) -> {
        float half = cell % 2 == 0 ? 1.15f : 0.7f;
        window(canvas, MIDDLE, 2 * half, cell % 2 == 0 ? 0.2f : 1, 2.8f, PALE, cell % 2 == 0 ? 3 : 2, 1);
        float hem = cell == 1 ? 2.65f : cell == 2 ? 2.3f : 1.95f;
        canvas.shade(MIDDLE - half, hem - 0.3f, MIDDLE + half, hem, 0.9f, 0.5f);
        for (int stripe = 0; stripe < 7; stripe++) {
            float left = (stripe / 3.5f - 1) * (half + 0.2f) + MIDDLE;
            canvas.rect(left, hem, left + (half + 0.2f) / 3.5f, 3, stripe % 2 == 0 ? TRIM : PALE);
        }
        canvas.shade(MIDDLE - half - 0.2f, hem + 0.2f, MIDDLE + half + 0.2f, 3, 1.08f, 0.8f);
        for (int item = 0; cell == 1 && item < 4; item++) {
            float x = 0.7f + 0.48f * item;
            canvas.rect(x, 0.15f + 0.4f * Noise.hash(item, 2), x + 0.38f, 0.95f, item % 2 == 0 ? PALE : TRIM);
        }
    });

    /** Windows and coloured panels change places on every floor. */
    static final Tile CHEQUERED = facade(FacadeTiles::stucco, (canvas, cell) -> {
        boolean wide = cell % 3 == 0;
        canvas.rect(0.15f, 0.45f, BAY - 0.15f, 3.15f, TRIM.shade(wide ? 0.7f : 1));
        window(canvas, wide ? MIDDLE : 0.75f, wide ? 2.7f : 0.9f, 0.5f, 3.05f, DARK, wide ? 3 : 1, 1);
        canvas.shade(0, 0, BAY, 0.06f, 0.8f);
    });

    private HouseTiles() {}
}
