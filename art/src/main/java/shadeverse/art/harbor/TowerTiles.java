package shadeverse.art.harbor;

import static shadeverse.art.city.FacadeTiles.BAY;
import static shadeverse.art.city.Glazing.DARK;
import static shadeverse.art.paint.Ink.GLASS;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;
import static shadeverse.sim.city.Building.FLOOR;

import shadeverse.art.city.FacadeTiles;
import shadeverse.art.city.Glazing;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.sim.harbor.Docks;

/** The harbor's walls and roofs. A wall's trim is its tower's neon, which tints its glass and washes it at night. */
final class TowerTiles {
    private static final float MIDDLE = BAY / 2;
    private static final Ink NEON_GLASS = new Ink(0, 0.03f, 0.62f, 0.035f);
    private static final Ink TUBE = new Ink(0.3f, 0.45f, 0, 0.75f);
    private static final Ink PALE = TINT.shade(1.22f);

    /** Open galleries, crowded with cages, awnings and washing. */
    static final Tile TENEMENT = FacadeTiles.facade(TowerTiles::concrete, (canvas, cell) -> {
        canvas.rect(0.14f, 1.15f, BAY - 0.14f, 3.15f, TINT.shade(0.52f));
        Glazing.window(
                canvas,
                cell % 3 == 0 ? MIDDLE : 1.1f,
                cell % 3 == 0 ? 2.5f : 1.5f,
                1.2f,
                2.85f,
                DARK,
                cell % 3 == 0 ? 5 : 2,
                1);
        switch (cell) {
            case 0 -> awning(canvas);
            case 1 -> fan(canvas, 2.5f, 2.2f);
            case 2 -> washing(canvas);
            default -> fan(canvas, 0.8f, 0.62f);
        }
        canvas.rect(0, 1.02f, BAY, 1.18f, PALE).rect(0, 3.2f, BAY, FLOOR, PALE).shade(0, 2.9f, BAY, 3.2f, 0.7f);
        if (cell >= 2) {
            canvas.rect(0, 3.08f, BAY, 3.2f, TUBE);
        }
    });

    /** Cabins with portholes. */
    static final Tile CAPSULES = FacadeTiles.facade(canvas -> canvas.fill(TINT.shade(0.45f)), (canvas, cell) -> {
        canvas.rect(
                0.1f,
                0.12f,
                BAY - 0.1f,
                FLOOR - 0.12f,
                cell == 2 ? TINT.mix(TRIM, 0.22f) : TINT.shade(cell == 0 ? 1.15f : 0.88f));
        canvas.shade(0.1f, 3.2f, BAY - 0.1f, 3.38f, 1.15f).shade(0.1f, 0.12f, BAY - 0.1f, 0.7f, 0.8f, 1);
        if (cell == 3) {
            canvas.line(1.1f, 2.2f, 2.1f, 2.2f, 1.3f, DARK).line(1.1f, 2.2f, 2.1f, 2.2f, 1.1f, NEON_GLASS);
            fan(canvas, 2.3f, 0.85f);
            return;
        }
        canvas.disc(MIDDLE, 1.85f, 1.16f, cell == 1 ? TUBE : PALE).disc(MIDDLE, 1.85f, 1.02f, DARK);
        canvas.disc(MIDDLE, 1.83f, 0.9f, NEON_GLASS).rect(MIDDLE - 0.03f, 0.9f, MIDDLE + 0.03f, 2.8f, DARK);
        canvas.rect(0.3f, 0.3f, 0.9f, 0.45f, TRIM.shade(0.7f));
    });

    /** Dark glass behind a diagonal frame. */
    static final Tile DIAGRID = Tile.glazed(2 * BAY, 2 * FLOOR, canvas -> {
        canvas.fill(new Ink(0.3f, 0.01f, 0.42f, 0.03f));
        for (int i = 0; i < 2; i++) {
            canvas.rect(0, i * FLOOR, 2 * BAY, i * FLOOR + 1.3f, TINT.shade(0.72f));
            canvas.rect(i * BAY - 0.06f, 0, i * BAY + 0.06f, 2 * FLOOR, DARK);
        }
        canvas.line(0, 0, 2 * BAY, 2 * FLOOR, 0.42f, PALE).line(0, 2 * FLOOR, 2 * BAY, 0, 0.42f, PALE);
        canvas.line(0, 0, 2 * BAY, 2 * FLOOR, 0.1f, TUBE).line(0, 2 * FLOOR, 2 * BAY, 0, 0.1f, TUBE);
    });

    /** Lacquered posts, latticed paper screens and a balustrade. */
    static final Tile GALLERY = FacadeTiles.facade(TowerTiles::concrete, (canvas, cell) -> {
        canvas.rect(0.3f, 0.2f, BAY - 0.3f, 2.95f, DARK)
                .rect(0.42f, 1.05f, BAY - 0.42f, 2.8f, GLASS.shade(0.8f).mix(TRIM, 0.08f));
        for (int bar = 1; bar < 6; bar++) {
            float x = 0.42f + bar * (BAY - 0.84f) / 6;
            canvas.rect(x - (bar == 3 ? 0.07f : 0.03f), 1.05f, x + (bar == 3 ? 0.07f : 0.03f), 2.8f, TINT.shade(0.55f));
            canvas.rect(x - 0.07f, 0.2f, x + 0.07f, 0.95f, TINT);
        }
        canvas.rect(0.3f, 2.35f, BAY - 0.3f, 2.41f, TINT.shade(0.55f))
                .rect(0.3f, 1.45f, BAY - 0.3f, 1.51f, TINT.shade(0.55f));
        canvas.rect(0, 0.9f, BAY, 1.05f, PALE).rect(0, 3.08f, BAY, 3.2f, TRIM.shade(0.85f));
        canvas.polygon(TRIM.shade(0.8f), 0, 2.6f, 0.55f, 3.08f, -0.55f, 3.08f);
    });

    /** Glazed half-round tiles, in ridges down the slope. */
    static final Tile ROOF = Tile.solid(4, 3, canvas -> {
        canvas.fill(TINT.shade(0.62f));
        for (int i = 0; i < 36; i++) {
            int row = i / 6;
            float x = i % 6 * 4f / 6;
            float y = row * 0.5f;
            canvas.rect(x + 0.1f, y + 0.04f, x + 0.55f, y + 0.5f, TINT.shade(0.9f + 0.16f * Noise.hash(i, 5)));
            canvas.shade(x + 0.2f, y, x + 0.33f, y + 0.5f, 1.15f);
        }
        canvas.shine((x, y) -> 0.012f);
    });

    /** The underside of eaves, lit from the wall. */
    static final Tile RAFTERS = Tile.solid(4, 1, canvas -> {
        canvas.fill(TINT.shade(0.62f));
        for (int rafter = 0; rafter < 4; rafter++) {
            canvas.rect(rafter, 0, rafter + 0.5f, 1, TINT);
        }
        canvas.shade(0, 0.5f, 4, 0.58f, 0.7f);
        canvas.shine((x, y) -> (0.1f + 0.7f * (1 - y) * (1 - y)) * (x % 1 < 0.5f ? 1 : 0.3f));
    });

    /** The side of a container. */
    static final Tile CORRUGATED = Tile.solid(12.2f, Docks.CONTAINER_HEIGHT, canvas -> {
        canvas.fill(TINT).mottle(14, 2, 0.05f);
        for (float x = 0.4f; x < 11.8f; x += 0.48f) {
            canvas.shade(x, 0.25f, x + 0.2f, 2.7f, 0.8f);
        }
        Lettering.write(canvas, "TIDEWAY", 4, 1.55f, 0.9f, 5.6f, TRIM);
        canvas.shade(0, 0, 12.2f, 0.14f, 0.45f).shade(-0.12f, 0, 0.12f, 2.9f, 0.6f);
    });

    private TowerTiles() {}

    private static void concrete(Canvas canvas) {
        canvas.fill(TINT).mottle(14, 2, 0.06f);
    }

    private static void awning(Canvas canvas) {
        for (int stripe = 0; stripe < 7; stripe++) {
            canvas.rect(
                    0.2f + 0.4f * stripe, 2.4f, 0.6f + 0.4f * stripe, 3, stripe % 2 == 0 ? TRIM.mix(TINT, 0.5f) : PALE);
        }
    }

    private static void fan(Canvas canvas, float x, float y) {
        canvas.shade(x - 0.45f, y - 0.48f, x + 0.45f, y, 0.6f).rect(x - 0.45f, y - 0.3f, x + 0.45f, y + 0.3f, PALE);
        canvas.disc(x - 0.1f, y, 0.22f, DARK);
    }

    private static void washing(Canvas canvas) {
        for (int i = 0; i < 3; i++) {
            float x = 1.75f + 0.43f * i;
            canvas.rect(x, 1.6f + 0.5f * Noise.hash(i, 9), x + 0.36f, 2.7f, i == 1 ? TRIM.mix(TINT, 0.4f) : PALE);
        }
    }
}
