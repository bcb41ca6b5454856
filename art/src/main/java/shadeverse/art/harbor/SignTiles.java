package shadeverse.art.harbor;

import static shadeverse.art.paint.Ink.GLASS;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.List;
import java.util.function.Consumer;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Tile;

/** Signs and screens. The trim is their neon, and glass that is always lit gives the screens a second colour, amber. */
final class SignTiles {
    static final int COLUMNS = 4;
    static final int ROWS = 6;

    private static final Ink NEON = TRIM.shade(1.2f).masked();
    private static final Ink HALO = new Ink(0.7f, 0.12f, 0, 0.13f);
    private static final Ink GROUND = new Ink(1, 0.01f, 0, 0.025f);
    private static final Ink LIGHT_BOX = new Ink(0, 1.3f, 0, 0.55f);
    private static final Ink BLACK = TINT.shade(0.6f);

    /** Each holds {@link #COLUMNS} signs side by side. A word in lower case stands for that many invented characters. */
    static final List<Tile> TALL = List.of(
            tall("LOTUS", "KOI", "moon", "OKIRA"),
            tall("tea", "NOVA", "ZUMI", "river"),
            tall("YORU", "fish", "BAO", "VOLT"),
            tall("lamp", "MISO", "dusk", "HOTEL"),
            tall("ECHO", "sky", "RAMEN", "wind"));

    /** Each holds {@link #ROWS} signs, one above another. */
    static final List<Tile> WIDE = List.of(
            wide("NEON HARBOR", "JADE EEL", "KUMO TEL", "LUCKY 42", "MOON TEA", "HOT BAO"),
            wide("OKIRA", "PIXEL PIER", "SING SING", "RED CARP", "NIGHT OWL", "ZUMI COLA"));

    static final List<Tile> SCREENS = List.of(
            screen("KOI AIR", SignTiles::carp),
            screen("SLURP", SignTiles::noodles),
            screen("YORU FM", SignTiles::fox),
            screen("LOTUS", SignTiles::lotus));

    private SignTiles() {}

    private static Tile tall(String... words) {
        return Tile.solid(COLUMNS, 5, canvas -> {
            canvas.fill(TINT);
            for (int column = 0; column < COLUMNS; column++) {
                String word = words[column];
                boolean boxed = column == 1;
                frame(canvas.from(column, 0), 1, 5, boxed);
                for (int i = 0; i < word.length(); i++) {
                    float y = 4.75f - 4.5f * (i + 0.5f) / word.length();
                    float height = Math.min(0.9f, 3 / (float) word.length());
                    if (word.charAt(i) >= 'a') {
                        character(canvas, word.charAt(i), y, height, boxed ? BLACK : NEON);
                    } else {
                        Lettering.write(canvas, word.substring(i, i + 1), 0.5f, y, height, 0.42f, boxed ? BLACK : NEON);
                    }
                }
            }
        });
    }

    private static Tile wide(String... names) {
        return Tile.solid(4.5f, ROWS, canvas -> {
            canvas.fill(TINT);
            for (int row = 0; row < ROWS; row++) {
                boolean boxed = row % 3 == 2;
                frame(canvas.from(0, row), 4.5f, 1, boxed);
                Lettering.write(canvas, names[row], 2.25f, 0.5f, 0.46f, 3.85f, boxed ? BLACK : NEON);
            }
        });
    }

    private static void frame(Canvas canvas, float width, float height, boolean boxed) {
        canvas.rect(0.05f, 0.05f, width - 0.05f, height - 0.05f, boxed ? LIGHT_BOX : NEON);
        if (!boxed) {
            canvas.rect(0.09f, 0.09f, width - 0.09f, height - 0.09f, HALO);
            canvas.rect(0.14f, 0.14f, width - 0.14f, height - 0.14f, GROUND);
        }
    }

    /** A character of the harbor's own script: a stem under a roof, with bars, a ring or legs chosen by its code. */
    private static void character(Canvas canvas, int code, float y, float height, Ink ink) {
        float half = height / 2;
        float weight = 0.085f;
        float stem = 0.38f + 0.12f * (code % 3);
        canvas.line(stem, y - half, stem, y + half, weight, ink);
        canvas.line(0.25f, y + 0.6f * half, 0.75f, y + (code % 2 == 0 ? 0.6f : 0.9f) * half, weight, ink);
        if (code % 4 < 2) {
            canvas.line(stem, y, 0.24f, y - 0.8f * half, weight, ink).line(stem, y, 0.76f, y - half, weight, ink);
        } else {
            canvas.line(0.27f, y, 0.73f, y, weight, ink).line(0.73f, y, 0.73f, y - 0.6f * half, weight, ink);
            canvas.disc(0.27f, y - 0.65f * half, 0.065f, ink);
        }
    }

    private static Tile screen(String slogan, Consumer<Canvas> picture) {
        return Tile.glazed(10, 14, canvas -> {
            canvas.fill(TINT);
            for (int band = 0; band < 14; band++) {
                canvas.rect(0, band, 10, band + 0.88f, GROUND.mix(LIGHT_BOX, 0.0022f * band * band));
            }
            picture.accept(canvas);
            Lettering.write(canvas, slogan, 5, 1.6f, 1.5f, 8.2f, NEON);
            canvas.rect(-0.2f, 0, 0.2f, 14, NEON).rect(0, -0.2f, 10, 0.2f, NEON);
        });
    }

    /** A carp that leaps round the moon. */
    private static void carp(Canvas canvas) {
        canvas.disc(5, 8.4f, 4.3f, BLACK).disc(4.6f, 8.2f, 1.7f, NEON);
        for (int i = 0; i <= 24; i++) {
            float turn = -75 + 8 * i;
            float girth = 0.2f + 0.85f * MathUtils.sinDeg(150f * i * i / 576);
            canvas.disc(4.8f + 3 * MathUtils.cosDeg(turn), 8.3f + 3 * MathUtils.sinDeg(turn), girth, GLASS);
        }
        canvas.polygon(GLASS, 5.9f, 5.5f, 3.4f, 5.9f, 4.4f, 5.1f).polygon(GLASS, 5.9f, 5.5f, 4.4f, 5.1f, 3.9f, 4);
        canvas.polygon(NEON, 7.7f, 10.2f, 9.2f, 10.6f, 7, 11.8f, 6.2f, 11.7f).disc(3.9f, 11.3f, 0.17f, BLACK);
        canvas.line(5, 10.6f, 5.1f, 12, 0.12f, BLACK)
                .disc(6.6f, 10.6f, 0.42f, BLACK)
                .disc(7.6f, 9.2f, 0.3f, BLACK);
    }

    private static void noodles(Canvas canvas) {
        canvas.disc(5, 8.4f, 4.3f, BLACK);
        canvas.shape(1, 4, 9, 8, (x, y) -> Math.max(y - 7.6f, Vector2.dst(x, y, 5, 7.9f) - 3.5f), NEON);
        canvas.rect(3.7f, 4, 6.3f, 4.6f, NEON)
                .rect(1.7f, 6.6f, 8.3f, 6.9f, BLACK)
                .disc(6.9f, 8.3f, 0.65f, GLASS);
        for (float x = 3.2f; x < 5.6f; x += 0.55f) {
            canvas.line(x, 7.9f, x + 0.3f, 9.4f, 0.3f, GLASS)
                    .line(x + 0.3f, 9.4f, x + 0.1f, 11 + 0.1f * x, 0.3f, GLASS);
        }
        canvas.line(2.2f, 10.8f, 9, 12.6f, 0.24f, NEON).line(2.2f, 10.4f, 9.1f, 11.5f, 0.24f, NEON);
    }

    private static void lotus(Canvas canvas) {
        canvas.disc(5, 10.6f, 2.5f, GLASS)
                .line(2, 4.4f, 8, 4.4f, 0.25f, GLASS)
                .line(3.4f, 3.7f, 6.6f, 3.7f, 0.25f, GLASS);
        for (int lean : new int[] {-68, 68, -34, 34, 0}) {
            float x = MathUtils.sinDeg(lean);
            float y = MathUtils.cosDeg(lean);
            float half = 2.9f - Math.abs(lean) / 110f;
            // A petal is where two discs overlap.
            Canvas.Field petal = (atX, atY) ->
                    Vector2.len((atX - 5) * x + (atY - 5) * y - half, Math.abs((atX - 5) * y - (atY - 5) * x) + half)
                            - 1.41f * half;
            canvas.shape(0.3f, 4.2f, 9.7f, 11.4f, (atX, atY) -> petal.at(atX, atY) - 0.18f, BLACK);
            canvas.shape(0.3f, 4.2f, 9.7f, 11.4f, petal, NEON);
        }
    }

    /** A fox's mask, in headphones. */
    private static void fox(Canvas canvas) {
        canvas.disc(5, 8.6f, 4.3f, NEON).disc(5, 8.5f, 3.85f, BLACK);
        canvas.polygon(GLASS, 5, 4.6f, 7.9f, 7.6f, 7.3f, 10, 2.7f, 10, 2.1f, 7.6f)
                .disc(5, 5.2f, 0.42f, BLACK);
        canvas.polygon(GLASS, 2.7f, 9.9f, 4.6f, 9.9f, 2.7f, 13).polygon(GLASS, 5.4f, 9.9f, 7.3f, 9.9f, 7.3f, 13);
        for (int way = -1; way <= 1; way += 2) {
            canvas.line(5 + 0.8f * way, 7.7f, 5 + 2 * way, 8.5f, 0.38f, BLACK);
            canvas.line(5 + 1.8f * way, 10.3f, 5 + 1.95f * way, 11.5f, 0.36f, BLACK);
            canvas.line(5 + 3.7f * way, 7.2f, 5 + 3.7f * way, 9, 1.3f, NEON);
        }
    }
}
