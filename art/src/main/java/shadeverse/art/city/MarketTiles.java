package shadeverse.art.city;

import static shadeverse.art.city.ShopTiles.HEIGHT;
import static shadeverse.art.city.ShopTiles.SHINING;
import static shadeverse.art.city.ShopTiles.SILHOUETTE;
import static shadeverse.art.city.ShopTiles.WIDTH;
import static shadeverse.art.paint.Ink.GLASS;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** The shops of a night market. Their wares take the trim colour, so no two in a row need look alike. */
public final class MarketTiles {
    private static final Ink GLOWING = new Ink(0, 0.8f, 0.25f, 0.45f);

    /** Stools at a counter, under a split curtain. */
    public static final Tile COUNTER = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        canvas.fill(TINT).rect(0.25f, 1.1f, 5.75f, 3.3f, GLASS).shade(0.25f, 1.1f, 5.75f, 3.3f, 1, 0.7f);
        ShopTiles.figure(canvas, 3.7f, 1.85f, SILHOUETTE.mix(GLASS, 0.3f));
        canvas.rect(3.57f, 1.93f, 3.83f, 2.2f, TRIM).rect(4.4f, 1.1f, 5, 1.55f, SILHOUETTE);
        canvas.rect(0.25f, 0, 5.75f, 1.1f, TINT.shade(0.7f)).rect(0.1f, 1, 5.9f, 1.12f, TRIM.shade(0.7f));
        for (int seat = 0; seat < 6; seat++) {
            float x = 0.7f + 0.92f * seat;
            canvas.rect(x - 0.42f, 2.5f, x + 0.42f, 3.35f, TINT.mix(GLOWING, seat % 2 == 0 ? 1 : 0.3f));
            canvas.disc(x, 2.9f, 0.2f, SILHOUETTE).disc(x, 2.9f, 0.13f, GLASS);
            canvas.line(x - 0.16f, 0.62f, x + 0.16f, 0.62f, 0.1f, TRIM).rect(x - 0.03f, 0, x + 0.03f, 0.6f, SILHOUETTE);
        }
        ShopTiles.figure(canvas, 1.62f, 1.55f, SILHOUETTE);
        ShopTiles.figure(canvas, 2.5f, 1.45f, SILHOUETTE);
    });

    /** Jars and pot plants, behind a round window. */
    public static final Tile POTTERY = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        ShopTiles.front(canvas, 4.4f, 4.5f, 5.05f);
        canvas.disc(2.2f, 1.75f, 1.62f, TRIM.shade(0.8f)).disc(2.2f, 1.75f, 1.48f, GLASS);
        for (int jar = 0; jar < 7; jar++) {
            float x = jar < 4 ? 1.3f + 0.6f * jar : 1.5f + 0.7f * (jar - 4);
            float y = jar < 4 ? 0.95f : 1.95f;
            float size = 0.17f + 0.1f * Noise.hash(jar, 7);
            Ink glaze = jar % 2 == 0 ? TINT : TRIM.shade(0.6f);
            canvas.line(x, y + size, x + 0.2f * (jar % 3 - 1), y + 0.8f, 0.04f, SILHOUETTE)
                    .disc(x + 0.2f * (jar % 3 - 1), y + 0.8f, 0.1f, TINT)
                    .disc(x, y + size, size, glaze)
                    .rect(x - 0.08f, y, x + 0.08f, y + 2.4f * size, glaze);
        }
        canvas.rect(0.95f, 0.88f, 3.45f, 0.96f, SILHOUETTE).rect(0.72f, 1.88f, 3.68f, 1.96f, SILHOUETTE);
    });

    public static final Tile LANTERNS = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        ShopTiles.front(canvas, 1.8f, 5.75f, 0.95f);
        canvas.shade(1.8f, 0.65f, 5.75f, 2.8f, 0.45f);
        for (int lantern = 0; lantern < 11; lantern++) {
            float x = 2.2f + 0.32f * lantern;
            float y = 1.05f + 0.62f * (lantern % 3) + 0.2f * Noise.hash(lantern, 3);
            canvas.rect(x - 0.01f, y - 0.4f, x + 0.01f, 2.8f, SILHOUETTE)
                    .line(x, y, x, y + lantern % 2 * 0.14f, 0.48f, lantern % 4 == 1 ? GLASS.shade(1.1f) : GLOWING)
                    .shade(x - 0.03f, y - 0.22f, x + 0.03f, y + 0.22f, 0.8f);
        }
    });

    /** A tank as wide as the shop. */
    public static final Tile AQUARIUM = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        ShopTiles.front(canvas, 0.25f, 4.2f, 5.05f);
        canvas.rect(0.25f, 0.65f, 4.2f, 2.8f, new Ink(0, 0.5f, 0.05f, 0.22f))
                .shade(0.25f, 0.65f, 4.2f, 2.8f, 0.6f, 1.1f);
        for (int fish = 0; fish < 6; fish++) {
            float x = 0.8f + 0.56f * fish;
            float y = 1.3f + 1.2f * Noise.hash(fish, 11);
            canvas.line(x - 0.2f, 0.7f, x - 0.1f, 0.9f + 0.8f * Noise.hash(fish, 5), 0.08f, SILHOUETTE)
                    .line(x, y, x + 0.22f, y, 0.22f, GLASS.shade(1.15f))
                    .polygon(GLASS, x - 0.32f, y - 0.16f, x, y, x - 0.32f, y + 0.16f);
        }
    });

    /** A row of game cabinets, two of them in play. */
    public static final Tile GAMES = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        canvas.fill(TINT).rect(0.25f, 0, 5.75f, 3.1f, new Ink(0.05f, 0.08f, 0.04f, 0.04f));
        canvas.line(0.4f, 3.25f, 5.6f, 3.25f, 0.09f, SHINING);
        for (int cabinet = 0; cabinet < 5; cabinet++) {
            float x = 0.85f + 1.08f * cabinet;
            canvas.rect(x - 0.42f, 0, x + 0.42f, 2.4f, TINT.shade(0.6f))
                    .rect(x - 0.36f, 2.08f, x + 0.36f, 2.34f, cabinet % 2 == 0 ? SHINING : GLASS)
                    .rect(x - 0.34f, 1.25f, x + 0.34f, 1.95f, cabinet % 2 == 0 ? GLASS : GLOWING)
                    .disc(x - 0.15f + 0.08f * cabinet, 1.6f, 0.12f, SILHOUETTE)
                    .rect(x - 0.42f, 1, x + 0.42f, 1.08f, GLOWING);
        }
        for (float x = 2.1f; x < 5; x += 1.85f) {
            ShopTiles.figure(canvas, x, 1.62f, SILHOUETTE);
            canvas.line(x, 0.1f, x, 0.9f, 0.28f, SILHOUETTE);
        }
    });

    private MarketTiles() {}

    /** The trim for a front. Any colour will do, but a tank holds water. */
    public static int wares(Tile front, int colour) {
        return front.equals(AQUARIUM) ? 0x30C8E8 : colour;
    }
}
