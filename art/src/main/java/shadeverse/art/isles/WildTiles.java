package shadeverse.art.isles;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Outline;

/** The patterns of rock, of plants and of the reef. On a plant the tint is the darker colour and the trim the lighter. */
final class WildTiles {
    static final Tile STRATA = Tile.solid(18, 18, WildTiles::strata);
    static final Tile RIPPLES = Tile.solid(20, 20, WildTiles::ripples);
    static final Tile VINES = Tile.cutOut(4, 8, WildTiles::vines);
    static final Tile FERN = Tile.cutOut(2, 2, WildTiles::fern);
    static final Tile KELP = Tile.cutOut(2, 4, WildTiles::kelp);
    static final Tile STAGHORN = Tile.cutOut(2, 2, WildTiles::staghorn);
    static final Tile SEA_FAN = Tile.cutOut(2, 2, WildTiles::seaFan);

    static final Tile LICHEN = Tile.solid(2.4f, 2.4f, WildTiles::lichen);
    static final Tile GRASS = Tile.cutOut(2, 2, WildTiles::grass);

    /** What is painted of FERN and of GRASS. */
    static final Outline LOW_PLANT = Outline.of(-0.95f, -0.7f, 0.95f, -0.7f, 0.95f, 0.62f, -0.95f, 0.62f);

    private WildTiles() {}

    /** Limestone: flutes that the rain has cut and stained, long cracks, and a few slanting ledges with moss of the trim. */
    private static void strata(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int flute = 0; flute < 26; flute++) {
            float x = 18 * (flute * 0.618f % 1);
            float y = 18 * Noise.hash(flute, 2);
            float half = 0.4f + 1.1f * Noise.hash(flute, 3);
            Ink ink = Ink.TINT.shade(flute % 2 == 0 ? 0.78f + 0.12f * Noise.hash(flute, 4) : 1.08f);
            canvas.polygon(ink, x, y - 4 - 5 * half, x + half, y - 2.5f, x + 0.5f * half, y + 0.7f, x - half, y - 0.6f);
        }
        for (int crack = 0; crack < 6; crack++) {
            Vector2 at = new Vector2(crack * 3f + Noise.hash(crack, 5), 18 * (crack * 0.382f % 1));
            for (int step = 0; step < 5; step++) {
                Vector2 next = new Vector2(1.3f * (Noise.hash(crack, step + 6) - 0.5f), -1.7f).add(at);
                canvas.line(at.x, at.y, next.x, next.y, 0.14f - 0.02f * step, Ink.TINT.shade(0.58f));
                at = next;
            }
        }
        canvas.mottle(40, 14, 0.035f);
        for (int ledge = 0; ledge < 10; ledge++) {
            ledge(canvas.from(18 * (ledge * 0.618f % 1), ledge * 1.8f), ledge);
        }
    }

    private static void ledge(Canvas canvas, int seed) {
        float length = 2 + 3.5f * Noise.hash(seed, 1);
        float rise = length * (0.42f * Noise.hash(seed, 2) - 0.06f);
        canvas.polygon(Ink.TINT.shade(0.84f), 0, 0, 0.5f, -2.4f, 0.7f * length, rise - 1.7f, length, rise)
                .polygon(Ink.TINT.shade(0.66f), 0, 0, 0.2f, -0.6f, length - 0.4f, rise - 0.4f, length, rise)
                .polygon(Ink.TINT.shade(1.12f), 0, 0, length, rise, length - 0.5f, rise + 0.9f, 0.3f, 1.2f);
        for (int drip = 0; seed % 2 == 0 && drip < 12; drip++) {
            float along = drip / 11f;
            float hang = 3 * Noise.hash(seed, drip) * MathUtils.sinDeg(180 * along);
            Ink moss = Ink.TRIM.shade(0.72f + 0.4f * Noise.hash(drip, seed));
            canvas.line(along * length, along * rise, along * length, along * rise - hang, 0.26f, moss)
                    .disc(along * length, along * rise + 0.15f, 0.22f + 0.1f * hang, moss);
        }
    }

    /** Pitted, cracked stone with crusts of the trim colour on it. */
    private static void lichen(Canvas canvas) {
        canvas.fill(Ink.TINT).mottle(6, 6, 0.07f);
        for (int crust = 0; crust < 12; crust++) {
            for (int fleck = 0; fleck < 16; fleck++) {
                float out = 0.016f * fleck * (0.5f + Noise.hash(crust, 3));
                canvas.disc(
                        2.4f * Noise.hash(crust, 1) + out * MathUtils.cosDeg(fleck * 137.5f),
                        2.4f * Noise.hash(crust, 2) + out * MathUtils.sinDeg(fleck * 137.5f),
                        0.07f - 0.003f * fleck,
                        Ink.TRIM.shade(0.85f + 0.25f * Noise.hash(crust, fleck)));
            }
        }
        for (int pit = 0; pit < 70; pit++) {
            Vector2 at = new Vector2(Noise.hash(pit, 7), Noise.hash(pit, 8)).scl(2.4f);
            canvas.disc(at.x, at.y, 0.008f + 0.02f * Noise.hash(pit, 9), Ink.TINT.shade(pit % 3 == 0 ? 1.15f : 0.72f));
            for (int step = 0; pit < 9 && step < 4; step++) {
                Vector2 next = new Vector2(0.13f, 0)
                        .rotateDeg(pit * 80 + 90 * Noise.hash(pit, step))
                        .add(at);
                canvas.line(at.x, at.y, next.x, next.y, 0.018f - 0.003f * step, Ink.TINT.shade(0.55f));
                at = next;
            }
        }
    }

    /** Blades that fan out from a root low in the tile. */
    private static void grass(Canvas canvas) {
        for (int blade = 0; blade < 13; blade++) {
            float lean = (blade * 5 % 13 - 6) / 6f;
            float root = 1 + 0.35f * lean;
            float tip = 0.35f + (0.8f + 0.45f * Noise.hash(blade, 3)) * (1 - 0.35f * lean * lean);
            Ink ink = Ink.TINT.mix(Ink.TRIM, 0.2f + blade / 16f).masked();
            canvas.polygon(ink, root - 0.09f, 0.32f, root + 0.09f, 0.32f, root + 0.55f * lean, tip);
        }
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

    private static void staghorn(Canvas canvas) {
        for (int stem = -2; stem <= 2; stem++) {
            branch(canvas, 1 + 0.06f * stem, 0.12f, 90 - 26 * stem, 0.62f - 0.11f * Math.abs(stem), 0.13f, 2);
        }
    }

    private static void seaFan(Canvas canvas) {
        for (int rib = 0; rib < 5; rib++) {
            branch(canvas, 1, 0.08f, 54 + rib * 18, 0.5f - 0.08f * Math.abs(rib - 2), 0.075f, 4);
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
