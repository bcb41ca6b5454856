package shadeverse.art.city;

import static shadeverse.art.city.Glazing.DARK;
import static shadeverse.art.paint.Ink.GLASS;
import static shadeverse.art.paint.Ink.TINT;
import static shadeverse.art.paint.Ink.TRIM;

import java.util.List;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Lettering;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.sim.city.Building;

/** The tiles of the ground floor: shopfronts, doors, awnings and signs. */
public final class ShopTiles {
    public static final float WIDTH = 6;
    public static final float HEIGHT = 3.6f;
    static final int SIGNS_IN_TILE = 6;
    static final int BLADES_IN_TILE = 4;

    static final Ink SHINING = new Ink(0, 1, 0, 0.8f);
    static final Ink SILHOUETTE = new Ink(0.12f, 0.03f, 0.08f, 0);

    /** A grocer's shelves. */
    public static final Tile STORE = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        front(canvas, 0.25f, 4.2f, 5.05f);
        for (int shelf = 0; shelf < 3; shelf++) {
            float y = 0.8f + shelf * 0.62f;
            canvas.rect(0.35f, y - 0.07f, 4.1f, y, SILHOUETTE);
            for (int item = 0; item < 12; item++) {
                float pick = Noise.hash(item, shelf);
                Ink goods = TINT.mix(TRIM, Noise.hash(shelf, item + 20))
                        .mix(GLASS, 0.25f)
                        .shade(0.6f + 0.4f * pick);
                canvas.rect(0.42f + item * 0.305f, y, 0.64f + item * 0.305f, y + 0.16f + 0.26f * pick, goods);
            }
        }
        canvas.rect(2.18f, 0.6f, 2.28f, 2.8f, TINT);
    });

    /** People at tables, under hanging lamps. */
    public static final Tile CAFE = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        front(canvas, 1.8f, 5.75f, 0.95f);
        for (float x = 2.8f; x < 5.5f; x += 1.95f) {
            canvas.rect(x - 0.015f, 2.3f, x + 0.015f, 2.8f, SILHOUETTE);
            canvas.polygon(SILHOUETTE, x - 0.24f, 2.15f, x + 0.24f, 2.15f, x, 2.4f)
                    .disc(x, 2.12f, 0.08f, SHINING);
            canvas.rect(x - 0.35f, 0.98f, x + 0.35f, 1.05f, SILHOUETTE)
                    .rect(x - 0.03f, 0.65f, x + 0.03f, 1, SILHOUETTE);
            figure(canvas, x - 0.58f, 1.55f, SILHOUETTE);
        }
        figure(canvas, 3.35f, 1.5f, SILHOUETTE);
        canvas.rect(3.73f, 0.6f, 3.83f, 2.8f, TINT);
    });

    /** Mannequins either side of a door. */
    public static final Tile BOUTIQUE = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        front(canvas, 0.25f, 5.75f, 3);
        for (float x : new float[] {0.85f, 1.7f, 4.3f, 5.15f}) {
            Ink cloth = (x < 1 || x > 5 ? TINT : TINT.shade(0.5f)).mix(GLASS, 0.1f);
            figure(canvas, x, 2.2f, SILHOUETTE);
            canvas.polygon(cloth, x - 0.3f, 1, x + 0.3f, 1, x + 0.17f, 1.98f, x - 0.17f, 1.98f);
        }
    });

    static final Tile LOBBY = Tile.glazed(WIDTH, HEIGHT, canvas -> {
        canvas.fill(DARK);
        for (int pane = 0; pane < 4; pane++) {
            canvas.rect(pane * 1.5f + 0.06f, 0.3f, pane * 1.5f + 1.44f, 2.6f, GLASS.shade(0.75f));
            canvas.rect(pane * 1.5f + 0.06f, 2.72f, pane * 1.5f + 1.44f, 3.5f, GLASS.shade(0.9f));
        }
        canvas.rect(0.4f, 0.3f, 1.1f, 0.8f, SILHOUETTE).disc(0.75f, 1.35f, 0.5f, SILHOUETTE);
        canvas.rect(2.8f, 1, 2.86f, 1.8f, TRIM).rect(3.14f, 1, 3.2f, 1.8f, TRIM);
        figure(canvas, 5.1f, 1.8f, SILHOUETTE);
    });

    /** Any shop, with its pier, its sign and its cornice, as it looks when it is a few pixels tall. */
    static final Tile DISTANT = Tile.glazed(WIDTH + 0.7f, Building.GROUND_FLOOR, canvas -> {
        canvas.fill(TRIM).rect(0.7f, 0, 6.7f, 4.7f, TINT.shade(0.8f)).rect(1, 0.65f, 6.4f, 3.3f, GLASS.shade(0.72f));
        canvas.rect(1.6f, 3.95f, 5.8f, 4.35f, TRIM);
    });

    static final Tile LOADING_DOOR = Tile.solid(WIDTH, HEIGHT, canvas -> {
        canvas.fill(DARK).rect(0.2f, 0, 5.8f, 3.4f, TINT).mottle(10, 2, 0.06f);
        for (float y = 0.2f; y < 3.4f; y += 0.27f) {
            canvas.shade(0.2f, y, 5.8f, y + 0.06f, 0.7f);
        }
        Lettering.write(canvas, "BAY 4", 3, 1.9f, 0.8f, 4, TRIM.shade(0.9f));
        canvas.shade(0.2f, 2.8f, 5.8f, 3.4f, 1, 0.6f);
    });

    static final List<Tile> SIGNS = List.of(
            signs("NOODLE BAR", "LUNA BOOKS", "FIG & PLUM", "RECORDS", "CAFE ORBIT", "24 MART"),
            signs("BAKERY", "THE KETTLE", "PAPER MOTH", "FLOWERS", "TIN OWL", "TAILOR"),
            signs("GELATO", "DUSK DINER", "FISH BAR", "VELVET", "DUMPLINGS", "RADIO HUT"));

    /** Tall signs that jut from a wall, side by side. */
    static final Tile BLADES = Tile.solid(4 * 1.3f, 6.5f, canvas -> {
        canvas.fill(TINT);
        List<String> words = List.of("HOTEL", "JAZZ", "RAMEN", "DISCO");
        for (int i = 0; i < BLADES_IN_TILE; i++) {
            String word = words.get(i);
            canvas.from(i * 1.3f, 0).rect(0.08f, 0.1f, 1.22f, 6.4f, SHINING).rect(0.14f, 0.17f, 1.16f, 6.33f, TINT);
            for (int letter = 0; letter < word.length(); letter++) {
                float y = 6.2f - 5.9f * (letter + 0.5f) / word.length();
                Lettering.write(canvas, word.substring(letter, letter + 1), 0.65f, y, 0.8f, 0.6f, TRIM.masked());
            }
        }
    });

    static final Tile STRIPES = Tile.solid(1.8f, 1, canvas -> {
        canvas.fill(TINT).rect(0.45f, 0, 0.9f, 1, TRIM).rect(1.35f, 0, 1.8f, 1, TRIM);
    });

    private ShopTiles() {}

    /** Painted woodwork round a lit window and a door. */
    static void front(Canvas canvas, float windowLeft, float windowRight, float door) {
        canvas.fill(TINT).rect(windowLeft, 0.65f, windowRight, 2.8f, GLASS);
        canvas.shade(windowLeft, 0.65f, windowRight, 2.8f, 0.72f, 1);
        canvas.shade(windowLeft, 0.22f, windowRight, 0.52f, 0.78f);
        for (float x = 0.25f; x < 5.7f; x += 0.69f) {
            canvas.rect(x, 2.95f, x + 0.61f, 3.42f, GLASS.shade(0.8f));
        }
        canvas.rect(door - 0.72f, 0, door + 0.72f, 2.8f, TINT).rect(door - 0.6f, 0, door + 0.6f, 2.75f, DARK);
        canvas.rect(door - 0.52f, 0.15f, door + 0.52f, 2.68f, TINT.shade(0.8f));
        canvas.rect(door - 0.38f, 1, door + 0.38f, 2.5f, GLASS.shade(0.85f)).disc(door + 0.44f, 1.2f, 0.05f, TRIM);
    }

    static void figure(Canvas canvas, float x, float headHeight, Ink ink) {
        canvas.disc(x, headHeight, 0.13f, ink).line(x, headHeight - 0.36f, x, 0.85f, 0.4f, ink);
    }

    private static Tile signs(String... names) {
        return Tile.solid(WIDTH, SIGNS_IN_TILE, canvas -> {
            canvas.fill(TINT.shade(0.8f));
            for (int row = 0; row < names.length; row++) {
                canvas.from(0, row).rect(0.12f, 0.1f, WIDTH - 0.12f, 0.9f, TINT.shade(0.62f));
                Lettering.write(canvas, names[row], WIDTH / 2, 0.5f, 0.48f, WIDTH - 0.9f, SHINING);
            }
        });
    }
}
