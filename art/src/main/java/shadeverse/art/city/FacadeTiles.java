package shadeverse.art.city;

import static shadeverse.art.city.Glazing.DARK;
import static shadeverse.art.city.Glazing.airConditioner;
import static shadeverse.art.city.Glazing.arch;
import static shadeverse.art.city.Glazing.sill;
import static shadeverse.art.city.Glazing.window;
import static shadeverse.art.paint.Ink.GLASS;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import java.util.function.Consumer;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.sim.city.Building;

/** The walls above the street. Each tile is two bays wide and two floors tall. */
public final class FacadeTiles {
    public static final float BAY = 3.2f;

    private static final float FLOOR = Building.FLOOR;
    private static final float MIDDLE = BAY / 2;
    private static final float WIDTH = BAY * Tile.CELLS;
    private static final float HEIGHT = FLOOR * Tile.CELLS;

    /** Glass that takes some of the building's colour. */
    private static final Ink TINTED_GLASS = new Ink(0.26f, 0, 0.72f, 0);

    /** Paints one bay of one floor. Cells 0 and 1 are the lower floor. */
    public interface Bay {
        void paint(Canvas canvas, int cell);
    }

    static final Tile BRICK = Tile.solid(WIDTH, HEIGHT, FacadeTiles::brick);
    static final Tile STONE = Tile.solid(WIDTH, HEIGHT, FacadeTiles::stone);
    public static final Tile STUCCO = Tile.solid(WIDTH, HEIGHT, FacadeTiles::stucco);

    static final Tile BRICK_SASH = facade(FacadeTiles::brick, (canvas, cell) -> {
        sill(canvas, MIDDLE, 1.9f, 3.17f, 0.3f);
        window(canvas, MIDDLE, 1.45f, 0.8f, 2.8f, TRIM, 2, 2);
        sill(canvas, MIDDLE, 1.8f, 0.8f, 0.16f);
        if (cell == 1) {
            airConditioner(canvas, MIDDLE + 0.25f, 0.8f);
        } else if (cell == 2) {
            Glazing.curtains(canvas, MIDDLE, 1.3f, 0.9f, 2.7f);
        }
    });

    static final Tile BRICK_PAIRED = facade(FacadeTiles::brick, (canvas, cell) -> {
        sill(canvas, MIDDLE, BAY, 0.85f, 0.14f);
        canvas.rect(0.42f, 2.85f, BAY - 0.42f, 3.1f, TRIM);
        window(canvas, MIDDLE - 0.56f, 0.92f, 0.85f, 2.78f, TRIM, 1, 2);
        window(canvas, MIDDLE + 0.56f, 0.92f, 0.85f, 2.78f, TRIM, 1, 2);
        if (cell == 2) {
            airConditioner(canvas, MIDDLE - 0.56f, 0.85f);
        }
    });

    static final Tile BRICK_ARCHED = facade(FacadeTiles::brick, (canvas, cell) -> {
        sill(canvas, MIDDLE, BAY, 0.5f, 0.22f);
        arch(canvas, MIDDLE, 1.5f, 2.15f);
        window(canvas, MIDDLE, 1.5f, 0.5f, 2.15f, TRIM, 2, 1);
    });

    static final Tile FACTORY = facade(FacadeTiles::brick, (canvas, cell) -> {
        canvas.shade(0.25f, 0, BAY - 0.25f, FLOOR, 0.88f).shade(0.25f, 0, 0.33f, FLOOR, 0.7f);
        canvas.rect(0.25f, 3.02f, BAY - 0.25f, 3.3f, TRIM.shade(0.85f));
        window(canvas, MIDDLE, 2.4f, 0.85f, 2.95f, DARK, 5, 4);
        sill(canvas, MIDDLE, 2.7f, 0.85f, 0.14f);
    });

    static final Tile STONE_PAIRED = facade(FacadeTiles::stone, (canvas, cell) -> {
        window(canvas, MIDDLE - 0.55f, 0.85f, 0.85f, 2.9f, DARK, 1, 2);
        window(canvas, MIDDLE + 0.55f, 0.85f, 0.85f, 2.9f, DARK, 1, 2);
        sill(canvas, MIDDLE, 2.3f, 0.85f, 0.15f);
    });

    /** Piers with a dark stripe of windows and chevrons between them, which draws the eye upward. */
    static final Tile DECO_STRIPE = facade(FacadeTiles::stucco, (canvas, cell) -> {
        canvas.rect(0.62f, 0, BAY - 0.62f, FLOOR, TINT.shade(0.64f));
        canvas.shade(0.5f, 0, 0.62f, FLOOR, 1.1f).shade(BAY - 0.62f, 0, BAY - 0.5f, FLOOR, 0.8f);
        for (float y = 0.18f; y < 0.7f; y += 0.3f) {
            canvas.line(0.85f, y, MIDDLE, y + 0.3f, 0.09f, TRIM.shade(0.8f));
            canvas.line(MIDDLE, y + 0.3f, BAY - 0.85f, y, 0.09f, TRIM.shade(0.8f));
        }
        window(canvas, MIDDLE, 1.8f, 1.05f, 3.3f, DARK, 2, 2);
    });

    static final Tile CURTAIN_GRID = facade(canvas -> canvas.fill(TINTED_GLASS), (canvas, cell) -> {
        canvas.rect(0, 0, BAY, 0.75f, new Ink(0.55f, 0, 0, 0));
        canvas.rect(0, 0.72f, BAY, 0.79f, TRIM.shade(0.8f));
        canvas.rect(MIDDLE - 0.03f, 0, MIDDLE + 0.03f, FLOOR, DARK);
        mullion(canvas, 0.07f);
    });

    static final Tile CURTAIN_SHEER = facade(canvas -> canvas.fill(TINTED_GLASS), (canvas, cell) -> {
        canvas.shade(0, 0, BAY, 0.5f, 0.78f).rect(0, 0, BAY, 0.1f, TINT.shade(0.55f));
        for (int pane = 0; pane < 3; pane++) {
            canvas.rect(pane * BAY / 3, 0, pane * BAY / 3 + 0.06f, FLOOR, TINT.shade(0.55f));
        }
    });

    static final Tile CURTAIN_RIBBED = facade(canvas -> canvas.fill(TINTED_GLASS), (canvas, cell) -> {
        canvas.rect(0, 0, BAY, 0.55f, TINT.shade(0.55f));
        canvas.rect(MIDDLE - 0.04f, 0, MIDDLE + 0.04f, FLOOR, TRIM.shade(0.7f));
        canvas.shade(0.24f, 0, 0.42f, FLOOR, 0.7f);
        mullion(canvas, 0.24f);
    });

    static final Tile RIBBON = facade(FacadeTiles::stucco, (canvas, cell) -> {
        canvas.rect(0, 1.3f, BAY, 3.15f, DARK);
        for (int pane = 0; pane < 3; pane++) {
            canvas.rect(pane * BAY / 3 + 0.04f, 1.38f, (pane + 1) * BAY / 3 - 0.04f, 3.1f, GLASS);
        }
        canvas.shade(0, 2.75f, BAY, 3.15f, 0.62f).rect(0, 1.05f, BAY, 1.3f, TRIM);
        canvas.shade(0, 0.5f, BAY, 1.05f, 1, 0.9f).shade(0, 0, 0.04f, 1.05f, 0.8f);
    });

    static final Tile EGG_CRATE = facade(FacadeTiles::stucco, (canvas, cell) -> {
        canvas.rect(0.3f, 0.45f, BAY - 0.3f, 3.15f, TINT.shade(0.72f));
        canvas.rect(0.5f, 0.5f, BAY - 0.5f, 1.25f, TRIM.shade(0.85f));
        window(canvas, MIDDLE, 2.1f, 1.25f, 2.85f, DARK, 2, 1);
        canvas.shade(0.3f, 2.85f, BAY - 0.3f, 3.15f, 0.7f).shade(0.3f, 0.37f, BAY - 0.3f, 0.47f, 1.12f);
    });

    /** The left bay is a door, which a balcony stands before. */
    static final Tile BALCONIED = facade(FacadeTiles::stucco, (canvas, cell) -> {
        if (cell % 2 == 0) {
            canvas.shade(0.15f, 2.4f, BAY - 0.15f, FLOOR, 1, 0.66f);
            window(canvas, MIDDLE, 2.1f, 0.15f, 2.7f, TRIM, 3, 1);
        } else {
            canvas.rect(MIDDLE - 0.92f, 0.9f, MIDDLE + 0.92f, 2.9f, TRIM);
            window(canvas, MIDDLE, 1.45f, 1.05f, 2.68f, TRIM, 2, 1);
            sill(canvas, MIDDLE, 2, 1.02f, 0.14f);
        }
    });

    static final Tile SHUTTERED = facade(FacadeTiles::stucco, (canvas, cell) -> {
        float bottom = cell % 2 == 0 ? 0.15f : 0.85f;
        canvas.rect(0, FLOOR - 0.16f, BAY, FLOOR, TINT.shade(1.2f));
        for (int side = -1; side <= 1; side += 2) {
            float centre = MIDDLE + side * 0.95f;
            canvas.rect(centre - 0.28f, bottom, centre + 0.28f, 2.8f, TRIM);
            for (float y = bottom + 0.12f; y < 2.7f; y += 0.2f) {
                canvas.shade(centre - 0.2f, y, centre + 0.2f, y + 0.07f, 0.72f);
            }
        }
        window(canvas, MIDDLE, 1.2f, bottom, 2.75f, TINT.shade(1.2f), 2, 3);
        if (cell == 3) {
            canvas.rect(MIDDLE - 0.65f, bottom, MIDDLE - 0.02f, 2.8f, TRIM.shade(0.9f));
        }
        canvas.rect(MIDDLE - 0.85f, 2.9f, MIDDLE + 0.85f, 3.08f, TINT.shade(1.2f));
    });

    private FacadeTiles() {}

    public static Tile facade(Consumer<Canvas> ground, Bay bay) {
        return Tile.glazed(WIDTH, HEIGHT, canvas -> {
            ground.accept(canvas);
            for (int cell = 0; cell < Tile.CELLS * Tile.CELLS; cell++) {
                int floor = cell / Tile.CELLS;
                bay.paint(canvas.from(BAY * (cell % Tile.CELLS), FLOOR * floor), cell);
            }
        });
    }

    private static void mullion(Canvas canvas, float halfWidth) {
        canvas.rect(0, 0, halfWidth, FLOOR, TRIM).rect(BAY - halfWidth, 0, BAY, FLOOR, TRIM.shade(0.88f));
    }

    /** Bricks are drawn large, and a few are picked out, as a comic would. */
    static void brick(Canvas canvas) {
        courses(canvas, 14, 36, 0.2f, 0.93f);
    }

    private static void stone(Canvas canvas) {
        courses(canvas, 4, 10, 0.07f, 0.88f);
    }

    static void stucco(Canvas canvas) {
        canvas.fill(TINT).mottle(9, 2, 0.025f).mottle(32, 32, 0.015f);
    }

    private static void courses(Canvas canvas, int across, int up, float spread, float joint) {
        canvas.fill(TINT.shade(joint));
        float width = WIDTH / across;
        float height = HEIGHT / up;
        for (int row = 0; row < up; row++) {
            for (int column = 0; column < across; column++) {
                float off = 2 * Noise.hash(column, row) - 1;
                float x = (column + row % 2 * 0.5f) * width;
                canvas.rect(
                        x,
                        row * height,
                        x + width - 0.03f,
                        (row + 1) * height - 0.035f,
                        TINT.shade(1 + spread * 0.6f * off * off * off));
            }
        }
        canvas.mottle(5, 3, 0.03f);
    }
}
