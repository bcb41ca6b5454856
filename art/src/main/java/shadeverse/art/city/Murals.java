package shadeverse.art.city;

import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import java.util.function.Consumer;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;

/** Posters several floors tall, which break up a wall of windows and give a swinger something to steer by. */
final class Murals {
    private static final int BAYS = 3;
    private static final int FLOORS = 4;

    /** Just proud of the deepest pier or sun shade. */
    private static final float JUT = 0.7f;

    private static final Ink BLACK = TINT.shade(0.3f);
    private static final Ink MIDDLE = TINT.mix(TRIM, 0.35f);
    private static final Ink LIT = new Ink(0, 1, 0, 0.35f);
    private static final int[] GROUNDS = {0x1F8F94, 0xE0523F, 0x2F56B0, 0xD9457F, 0x2E8B62};
    private static final int[] FIGURES = {0xFFE9B8, 0xFFD060, 0xFFF6E8};

    private static final List<Tile> POSTERS = List.of(
            poster("SAIL AWAY", Murals::sunsetSail),
            poster("NIGHT CAT", Murals::cat),
            poster("DRINK FIZZ", Murals::bottle),
            poster("LIVE JAZZ", Murals::piano),
            poster("FLY ORRAVA", Murals::balloon));

    private static final List<String> FIRMS = List.of("FISH MARKET", "SAIL LOFT", "ICE & COAL", "TEA WHARF");
    private static final Tile HEADLINES = Tile.solid(16, 12, canvas -> {
        canvas.fill(TRIM);
        for (int row = 0; row < FIRMS.size(); row++) {
            canvas.from(0, 3f * row).rect(0.2f, 0.2f, 15.8f, 2.8f, TINT);
            Lettering.write(canvas, FIRMS.get(row), 8, 1.5f, 1.6f, 14, LIT);
        }
    });

    private Murals() {}

    /** A firm's name, across the floor under the attic. */
    static void headline(Facade facade, Scenery scenery, Dice random) {
        Wall wall = facade.wall();
        float half = Math.min(10, wall.length() / 2 - 0.6f);
        float row = random.nextInt(FIRMS.size());
        Brush brush = scenery.part(Part.ALWAYS, wall.side()).tile(HEADLINES);
        brush.tint(Pixels.shade(Style.pick(random, GROUNDS), 0.8f)).trim(Style.pick(random, FIGURES));
        Wall.Uv uv = new Wall.Uv(0, row / FIRMS.size(), 1, (row + 1) / FIRMS.size());
        float top = facade.floor(facade.floors() - 1) - 0.3f;
        wall.panel(brush, wall.length() / 2 - half, top - 3.2f, wall.length() / 2 + half, top, 0.4f, uv);
    }

    static void hang(Facade facade, Scenery scenery, Dice random) {
        if (facade.bays() < BAYS + 1 || facade.floors() < FLOORS + 2) {
            return;
        }
        int bay = random.nextInt(facade.bays() - BAYS + 1);
        float bottom = facade.floor(1 + random.nextInt(Math.min(10, facade.floors() - FLOORS - 1)));
        float height = facade.floor(FLOORS) - facade.floor(0);
        Wall.End left = Wall.End.cut(facade.bay(bay) - 0.4f);
        Wall.End right = Wall.End.cut(facade.bay(bay + BAYS) + 0.4f);
        Wall wall = facade.wall();
        Brush brush = wall.sinking(scenery.part(WallArt.DETAIL_REACH), JUT).tint(Style.SLATE);
        wall.moulding(brush, left, right, bottom, 0, 0, JUT, 0);
        wall.moulding(brush, left, right, bottom + height, JUT, 0, 0, 0);
        wall.fin(brush, left.s(), -1, bottom, bottom + height, 0, JUT, Wall.Uv.WHOLE);
        wall.fin(brush, right.s(), 1, bottom, bottom + height, 0, JUT, Wall.Uv.WHOLE);
        brush = scenery.part(Part.ALWAYS, wall.side());
        brush.tile(POSTERS.get(random.nextInt(POSTERS.size())));
        brush.tint(Style.pick(random, GROUNDS)).trim(Style.pick(random, FIGURES));
        wall.panel(brush, left.s(), bottom, right.s(), bottom + height, JUT, Wall.Uv.WHOLE);
    }

    private static Tile poster(String slogan, Consumer<Canvas> picture) {
        return Tile.solid(10, 14, canvas -> {
            picture.accept(canvas.fill(TINT));
            canvas.rect(0, 0, 10, 2.8f, BLACK);
            Lettering.write(canvas, slogan, 5, 1.55f, 1.3f, 8.4f, LIT);
            canvas.rect(-0.25f, 0, 0.25f, 14, TRIM).rect(0, -0.25f, 10, 0.25f, TRIM);
        });
    }

    private static void sunsetSail(Canvas canvas) {
        canvas.disc(5, 8.6f, 4.3f, MIDDLE).disc(5, 8.6f, 3.3f, LIT).rect(0, 2.8f, 10, 6, TINT.shade(0.7f));
        for (int wave = 0; wave < 4; wave++) {
            float half = 3 - 0.6f * wave;
            canvas.line(5 - half, 5.5f - 0.7f * wave, 5 + half, 5.5f - 0.7f * wave, 0.25f, TRIM);
        }
        canvas.polygon(BLACK, 2.2f, 7, 5, 7, 5, 12.6f).polygon(BLACK, 5.3f, 7, 7.6f, 7, 5.3f, 11.2f);
        canvas.polygon(BLACK, 3, 5.8f, 7, 5.8f, 8, 6.7f, 2.2f, 6.7f);
    }

    private static void cat(Canvas canvas) {
        canvas.disc(5, 9.2f, 4, LIT).line(4.6f, 4.4f, 4.8f, 6.4f, 3.3f, BLACK).disc(5, 9, 1.7f, BLACK);
        canvas.line(6, 3.3f, 8.1f, 4.3f, 0.55f, BLACK).line(8.1f, 4.3f, 7.7f, 6.8f, 0.55f, BLACK);
        canvas.polygon(BLACK, 3.35f, 9.3f, 4.8f, 10.4f, 3.4f, 11.7f)
                .polygon(BLACK, 5.2f, 10.4f, 6.65f, 9.3f, 6.6f, 11.7f);
        for (float x = 4.3f; x < 6; x += 1.4f) {
            canvas.disc(x, 9.1f, 0.42f, LIT).line(x, 8.85f, x, 9.35f, 0.18f, BLACK);
        }
    }

    private static void piano(Canvas canvas) {
        canvas.disc(5, 9.8f, 3.5f, MIDDLE).rect(0, 2.8f, 10, 6, TRIM);
        for (int key = 1; key < 9; key++) {
            canvas.rect(key * 1.1f - 0.05f, 2.8f, key * 1.1f + 0.05f, 6, BLACK);
            if (key % 4 != 3) {
                canvas.rect(key * 1.1f - 0.32f, 4.1f, key * 1.1f + 0.32f, 6, BLACK);
            }
        }
        canvas.line(4.1f, 11.6f, 7, 12.3f, 0.8f, LIT)
                .line(3.9f, 8, 3.9f, 11.6f, 0.35f, LIT)
                .line(7.2f, 8.7f, 7.2f, 12.3f, 0.35f, LIT);
        canvas.disc(3.15f, 7.9f, 0.92f, LIT).disc(6.45f, 8.6f, 0.92f, LIT);
    }

    private static void balloon(Canvas canvas) {
        canvas.line(0.8f, 5.2f, 3.2f, 5.2f, 1, MIDDLE)
                .line(7, 4.2f, 9.4f, 4.2f, 1.2f, MIDDLE)
                .line(7.6f, 12.4f, 9.4f, 12.4f, 0.8f, MIDDLE);
        canvas.disc(5, 9.9f, 3.1f, LIT).polygon(LIT, 4.3f, 5.6f, 5.7f, 5.6f, 7.5f, 8.1f, 2.5f, 8.1f);
        canvas.line(2.5f, 9.9f, 7.5f, 9.9f, 1.1f, BLACK)
                .line(3.1f, 8.3f, 6.9f, 8.3f, 0.4f, TINT)
                .line(3.1f, 11.5f, 6.9f, 11.5f, 0.4f, TINT);
        canvas.line(4.4f, 5.6f, 4.6f, 4.5f, 0.12f, BLACK)
                .line(5.6f, 5.6f, 5.4f, 4.5f, 0.12f, BLACK)
                .rect(4.4f, 3.6f, 5.6f, 4.6f, BLACK);
    }

    private static void bottle(Canvas canvas) {
        for (int ray = 0; ray < 12; ray++) {
            float from = ray * 30f;
            float to = from + 15;
            canvas.polygon(
                    MIDDLE,
                    5,
                    8.2f,
                    5 + 4.6f * MathUtils.cosDeg(from),
                    8.2f + 5.3f * MathUtils.sinDeg(from),
                    5 + 4.6f * MathUtils.cosDeg(to),
                    8.2f + 5.3f * MathUtils.sinDeg(to));
        }
        canvas.line(4.3f, 5, 5.1f, 8.4f, 2.7f, BLACK).line(5.1f, 8.4f, 5.9f, 11.8f, 1, BLACK);
        canvas.disc(4.7f, 6.7f, 1.05f, LIT).disc(6.7f, 12.8f, 0.4f, LIT).disc(7.6f, 12, 0.28f, LIT);
    }
}
