package shadeverse.art.city;

import static shadeverse.art.city.Glazing.DARK;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** The tiles of roofs, crowns and ironwork. */
public final class TrimTiles {
    private static final Ink IRON = TINT.masked();

    /** Rolls of felt, with patches where it has leaked. */
    public static final Tile FELT = Tile.solid(12, 12, canvas -> {
        canvas.fill(TINT);
        for (int roll = 0; roll < 8; roll++) {
            float lap = 12 * Noise.hash(roll, 1);
            canvas.shade(lap, roll * 1.5f, lap + 6, roll * 1.5f + 1.5f, 0.95f + 0.1f * Noise.hash(roll, 2));
            canvas.shade(0, roll * 1.5f, 12, roll * 1.5f + 0.06f, 0.72f);
            canvas.shade(lap, roll * 1.5f, lap + 0.07f, roll * 1.5f + 1.5f, 0.84f);
        }
        canvas.shade(2, 3.3f, 3.6f, 4.2f, 0.86f).shade(8.2f, 8, 9.1f, 9.8f, 1.08f);
        canvas.mottle(4, 4, 0.05f).mottle(64, 64, 0.025f);
    });

    public static final Tile PAVERS = Tile.solid(8, 8, canvas -> {
        canvas.fill(TINT.shade(0.72f));
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                Ink slab = TINT.shade(0.96f + 0.08f * Noise.hash(column, row));
                canvas.rect(column, row, column + 0.968f, row + 0.968f, slab);
            }
        }
        for (int corner = 0; corner < 32; corner++) {
            int y = corner / 4;
            float x = corner % 4 * 2 + y % 2;
            canvas.polygon(TRIM.mix(TINT, 0.3f), x - 0.24f, y, x, y - 0.24f, x + 0.24f, y, x, y + 0.24f);
        }
        canvas.mottle(3, 3, 0.04f).mottle(48, 48, 0.02f);
    });

    static final Tile COPING = Tile.solid(3.6f, 0.6f, canvas -> {
        canvas.fill(TINT.shade(0.5f));
        for (int stone = 0; stone < 3; stone++) {
            canvas.rect(
                    stone * 1.2f + 0.025f,
                    0,
                    stone * 1.2f + 1.2f,
                    0.6f,
                    TINT.shade(0.9f + 0.1f * Noise.hash(stone, 3)));
        }
        canvas.mottle(10, 3, 0.05f).mottle(90, 16, 0.03f);
    });

    /** Painted from the top down: the shadow under the coping, blocks, and flashing at the foot. */
    static final Tile PARAPET = Tile.solid(3.6f, 0.8f, canvas -> {
        canvas.fill(TINT.shade(0.68f));
        for (int block = 0; block < 18; block++) {
            int course = block / 6;
            float x = (block % 6 + course * 0.5f) * 0.6f;
            canvas.rect(
                    x,
                    course * 0.22f,
                    x + 0.58f,
                    course * 0.22f + 0.205f,
                    TINT.shade(0.92f + 0.14f * Noise.hash(block, 4)));
        }
        canvas.mottle(22, 1, 0.07f).shade(0, 0, 3.6f, 0.34f, 0.4f, 1).shade(0, 0.66f, 3.6f, 0.8f, 0.9f, 0.7f);
    });

    static final Tile SEAMED_METAL = Tile.solid(6, 12, canvas -> {
        canvas.fill(TINT).mottle(12, 2, 0.06f);
        for (int seam = 0; seam < 6; seam++) {
            canvas.shade(seam, 0, seam + 0.07f, 12, 1.15f).shade(seam + 0.07f, 0, seam + 0.17f, 12, 0.72f);
        }
    });

    /** Slates, and a dormer in each bay. */
    static final Tile MANSARD = Tile.glazed(7, 4.2f, canvas -> {
        canvas.fill(TINT).mottle(20, 12, 0.05f);
        for (float y = 0; y < 4.2f; y += 0.35f) {
            canvas.shade(0, y, 7, y + 0.06f, 0.82f);
        }
        for (float x = 1.75f; x < 7; x += 3.5f) {
            canvas.shade(x - 1, 0.6f, x + 1.05f, 2.9f, 0.7f).rect(x - 0.85f, 0.8f, x + 0.85f, 2.9f, TRIM);
            canvas.polygon(TRIM.shade(1.05f), x - 1.1f, 2.85f, x + 1.1f, 2.85f, x, 3.6f);
            Glazing.window(canvas, x, 1.15f, 1, 2.05f, TRIM, 2, 1);
            canvas.rect(x - 0.55f, 2.2f, x + 0.55f, 2.7f, DARK);
        }
    });

    /** Brackets under a cornice. */
    static final Tile DENTILS = Tile.solid(3.2f, 1, canvas -> {
        canvas.fill(TINT.shade(0.62f)).rect(0, 0, 3.2f, 0.14f, TINT).rect(0, 0.86f, 3.2f, 1, TINT);
        for (float x = 0; x < 3.1f; x += 0.8f) {
            canvas.rect(x - 0.17f, 0, x + 0.17f, 1, TINT.shade(1.08f));
        }
    });

    /** Tall slits with pointed heads, lit from within. */
    static final Tile LANTERN = Tile.solid(3.2f, 4, canvas -> {
        canvas.fill(TINT);
        for (float x = 0.8f; x < 3.2f; x += 1.6f) {
            canvas.polygon(DARK, x - 0.5f, 0.5f, x + 0.5f, 0.5f, x + 0.5f, 2.8f, x, 3.65f, x - 0.5f, 2.8f);
            canvas.polygon(TRIM.masked(), x - 0.3f, 0.7f, x + 0.3f, 0.7f, x + 0.3f, 2.75f, x, 3.3f, x - 0.3f, 2.75f);
        }
    });

    static final Tile CLOCK = Tile.solid(13, 13, canvas -> {
        canvas.fill(TINT).shade(0.9f, 0.9f, 12.1f, 12.1f, 0.85f);
        canvas.disc(6.5f, 6.5f, 5.3f, TINT.shade(1.1f)).disc(6.5f, 6.5f, 4.8f, DARK);
        canvas.disc(6.5f, 6.5f, 4.5f, new Ink(0, 1, 0, 0.55f));
        for (int hour = 0; hour < 12; hour++) {
            hand(canvas, hour * 30, hour % 3 == 0 ? 3.1f : 3.6f, 4.1f, 0.3f);
        }
        hand(canvas, 305, -0.5f, 2.4f, 0.5f);
        hand(canvas, 60, -0.7f, 3.6f, 0.34f);
    });

    static final Tile RAILING = Tile.cutOut(3, 1, canvas -> railing(canvas, 3, 0.1f));

    /** One floor of a fire escape from the front: the landing's rail, and the stair to the next. */
    static final Tile FIRE_ESCAPE = Tile.cutOut(5, 3.5f, canvas -> {
        railing(canvas, 5, 0.2f);
        canvas.line(1, 0.1f, 3.9f, 3.4f, 0.2f, IRON).line(0.9f, 1, 3.1f, 3.45f, 0.07f, IRON);
        for (float rise = 0.8f; rise < 2.6f; rise += 0.55f) {
            canvas.rect(0.95f + rise * 0.88f, rise, 1.01f + rise * 0.88f, rise + 1, IRON);
        }
    });

    private TrimTiles() {}

    private static void hand(Canvas canvas, float degrees, float from, float to, float width) {
        float x = MathUtils.sinDeg(degrees);
        float y = MathUtils.cosDeg(degrees);
        canvas.line(6.5f + x * from, 6.5f + y * from, 6.5f + x * to, 6.5f + y * to, width, DARK);
    }

    private static void railing(Canvas canvas, float width, float floorThickness) {
        canvas.rect(0, 0, width, floorThickness, IRON).rect(0, 0.88f, width, 0.98f, IRON);
        for (float x = 0; x <= width; x += 0.25f) {
            float half = x % 1.25f == 0 ? 0.05f : 0.028f;
            canvas.rect(x - half, 0, x + half, 0.95f, IRON);
        }
    }
}
