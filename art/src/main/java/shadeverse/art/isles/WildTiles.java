package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** The patterns of rock, of plants and of the reef. On a plant the tint is the darker colour and the trim the lighter. */
final class WildTiles {
    static final Tile STRATA = Tile.solid(18, 18, WildTiles::strata);
    static final Tile RIPPLES = Tile.solid(20, 20, WildTiles::ripples);
    static final Tile VINES = Tile.cutOut(4, 8, WildTiles::vines);
    static final Tile FERN = Tile.cutOut(2, 2, WildTiles::fern);
    static final Tile KELP = Tile.cutOut(2, 4, WildTiles::kelp);
    static final Tile STAGHORN = Tile.cutOut(2, 2, canvas -> branch(canvas, 1, 0.06f, 90, 0.5f, 0.2f, 4));
    static final Tile SEA_FAN = Tile.cutOut(2, 2, WildTiles::seaFan);

    private WildTiles() {}

    /** Limestone: long stains from the rain, and broken ledges that are pale above and shadowed below. */
    private static void strata(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int stain = 0; stain < 34; stain++) {
            float x = 18 * Noise.hash(stain, 1);
            float y = 18 * Noise.hash(stain, 2);
            float half = 0.25f + 0.9f * Noise.hash(stain, 3);
            Ink ink = Ink.TINT.shade(0.84f + 0.26f * Noise.hash(stain, 4));
            canvas.polygon(ink, x, y - 4 - 7 * half, x + half, y - 1.5f, x + 0.6f * half, y, x - half, y - 0.4f);
        }
        for (int ledge = 0; ledge < 20; ledge++) {
            float x = 18 * Noise.hash(ledge, 5);
            float y = ledge * 0.9f;
            for (int step = 0; step < 2 + ledge % 3; step++) {
                float next = y + 0.9f * (Noise.hash(ledge, step + 6) - 0.4f);
                canvas.polygon(Ink.TINT.shade(0.74f), x, y, x + 0.6f, Math.min(y, next) - 0.35f, x + 1.3f, next);
                canvas.line(x, y + 0.06f, x + 1.3f, next + 0.06f, 0.13f, Ink.TINT.shade(1.1f));
                x += 1.3f;
                y = next;
            }
        }
        canvas.mottle(30, 36, 0.045f);
    }

    private static void ripples(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int crest = 0; crest < 200; crest++) {
            float x = 20 * Noise.hash(crest, 1);
            float y = 20 * Noise.hash(crest, 2);
            for (int step = 0; step < 4; step++) {
                float next = y + 0.25f * MathUtils.sin(1.3f * x + crest);
                canvas.line(x, y, x + 0.7f, next, 0.2f, Ink.TINT.shade(crest % 2 == 0 ? 0.88f : 1.08f));
                x += 0.7f;
                y = next;
            }
        }
        canvas.mottle(5, 5, 0.07f);
    }

    private static void vines(Canvas canvas) {
        for (int strand = 0; strand < 9; strand++) {
            float length = 7.4f * (0.35f + 0.65f * Noise.hash(strand, 4)) * (1 - Math.abs(strand - 4) / 8f);
            for (int leaf = 0; leaf < length / 0.16f; leaf++) {
                float x = 0.45f + strand * 0.39f + 0.12f * MathUtils.sin(leaf * 2.3f + strand);
                Ink ink = Ink.TINT.mix(Ink.TRIM, Noise.hash(leaf, strand)).masked();
                canvas.disc(x, 7.7f - leaf * 0.16f, 0.24f - 0.14f * leaf * 0.16f / length, ink);
            }
        }
    }

    /** Fronds that arch out both ways from a root low in the tile. */
    private static void fern(Canvas canvas) {
        for (int frond = 0; frond < 9; frond++) {
            float lean = (frond % 2 == 0 ? -1 : 1) * (8 - frond) / 8f;
            Ink ink = Ink.TINT.mix(Ink.TRIM, Noise.hash(frond, 5)).masked();
            Vector2 at = new Vector2(1, 0.35f);
            Vector2 step = new Vector2(0, 0.105f).rotateDeg(-38 * lean);
            for (int pair = 0; pair < 11; pair++) {
                float leaflet = 1.7f * MathUtils.sinDeg(20 + pair * 14.5f);
                canvas.line(at.x, at.y, at.x + step.x, at.y + step.y, 0.04f, ink);
                at.add(step.rotateDeg(-7.5f * lean));
                for (int side = -1; side <= 1; side += 2) {
                    float x = at.x + leaflet * (side * step.y + 0.4f * step.x);
                    canvas.line(at.x, at.y, x, at.y + leaflet * (0.4f * step.y - side * step.x), 0.06f, ink);
                }
            }
        }
    }

    /** A stalk with long blades that stream upward. It repeats along its length. */
    private static void kelp(Canvas canvas) {
        canvas.rect(0.95f, 0, 1.05f, 4, Ink.TINT.masked());
        for (int blade = 0; blade < 8; blade++) {
            float side = blade % 2 == 0 ? 1 : -1;
            for (int step = 0; step < 16; step++) {
                float along = step / 15f;
                float out = (0.6f + 0.22f * Noise.hash(blade, 2)) * along * (2 - along) + 0.05f * MathUtils.sin(step);
                Ink ink = Ink.TINT.mix(Ink.TRIM, along).masked();
                canvas.disc(
                        1 + side * out,
                        blade * 0.5f + 1.35f * along,
                        0.05f + 0.13f * MathUtils.sinDeg(180 * along),
                        ink);
            }
        }
    }

    private static void seaFan(Canvas canvas) {
        for (int rib = 0; rib < 5; rib++) {
            branch(canvas, 1, 0.06f, 54 + rib * 18, 0.5f - 0.08f * Math.abs(rib - 2), 0.075f, 4);
        }
    }

    private static void branch(Canvas canvas, float x, float y, float angle, float length, float width, int forks) {
        float endX = x + length * MathUtils.cosDeg(angle);
        float endY = y + length * MathUtils.sinDeg(angle);
        canvas.line(
                x,
                y,
                endX,
                endY,
                width,
                Ink.TRIM.mix(Ink.TINT, Math.min(1, forks / 2.5f)).masked());
        for (int side = -1; forks > 0 && side <= 1; side += 2) {
            float chance = Noise.hash(Math.round(endX * 50), forks + side);
            float turned = MathUtils.lerp(angle, 90, 0.25f) + side * (18 + 18 * chance);
            branch(canvas, endX, endY, turned, length * (0.66f + 0.16f * chance), width * 0.85f, forks - 1);
        }
    }
}
