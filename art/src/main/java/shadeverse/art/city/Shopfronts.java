package shadeverse.art.city;

import static shadeverse.sim.city.Building.GROUND_FLOOR;
import static shadeverse.sim.city.Frontage.AWNING_JUT;
import static shadeverse.sim.city.Frontage.PIER;

import java.util.List;
import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Family;
import shadeverse.sim.city.Frontage;
import shadeverse.sim.city.Plot;

/** The ground floor of a wall that faces a street. */
final class Shopfronts {

    private static final float SIGN_TOP = 4.7f;
    private static final float AWNING_REACH = 170;

    private static final int SHOP_LIGHT = 0xFFC27A;
    private static final int[] PAINTS = {0x2F7F78, 0xB5413F, 0x35508F, 0xD9963A, 0x6B4484, 0x3E7A4C, 0x3A3D58, 0xD2694E
    };
    private static final int[] LETTERS = {0xFFF0D0, 0xFFF0D0, 0xFFD28A, 0x9FF0FF, 0xFFB0D8};
    private static final int[] NEON = {0xFF3DAE, 0x2DE2FF, 0xB4FF3D, 0xFFB03D};
    /** The front that suits each name, in the order of {@link ShopTiles#SIGNS}. */
    private static final List<Tile> FRONTS = List.of(
            MarketTiles.COUNTER,
            ShopTiles.STORE,
            ShopTiles.STORE,
            MarketTiles.GAMES,
            ShopTiles.CAFE,
            ShopTiles.STORE,
            ShopTiles.STORE,
            ShopTiles.CAFE,
            MarketTiles.LANTERNS,
            MarketTiles.POTTERY,
            ShopTiles.BOUTIQUE,
            ShopTiles.BOUTIQUE,
            ShopTiles.CAFE,
            ShopTiles.CAFE,
            MarketTiles.AQUARIUM,
            ShopTiles.BOUTIQUE,
            MarketTiles.COUNTER,
            MarketTiles.GAMES);

    private static final int[] WARES = {Style.CREAM, 0xFFB060, 0xFF8A78, 0x8FE0D0};

    private final Facade facade;
    private final Wall wall;
    private final Scenery scenery;
    private final Dice random;
    private final Brush flat;
    private final Brush distant;
    private final Brush jutting;

    Shopfronts(Facade facade, Scenery scenery, Dice random) {
        this.facade = facade;
        this.scenery = scenery;
        this.random = random;
        wall = facade.wall();
        flat = scenery.part(WallArt.DETAIL_REACH, wall.side()).shopWindows();
        distant = scenery.standInFor(flat, Part.ALWAYS).shopWindows().tile(ShopTiles.DISTANT);
        jutting = wall.sinking(scenery.part(AWNING_REACH), AWNING_JUT + 0.2f);
    }

    void build(Frontage frontage) {
        Family family = frontage.building().family();
        int units = frontage.units();
        int stone = stone(family);
        int name = random.nextInt(FRONTS.size());
        for (int unit = 0; unit <= units; unit++) {
            float left = frontage.pier(unit);
            blank(left, left + PIER, stone, 0);
            if (unit < units) {
                // Stepping through the names keeps one from coming twice in a row of shops.
                name = (name + 1 + random.nextInt(3)) % FRONTS.size();
                unit(family, frontage.use(unit), name, left + PIER, frontage.pier(unit + 1), stone);
            }
        }
        wall.panel(
                flat.tile(Tile.PLAIN).tint(facade.style().trim()),
                0,
                SIGN_TOP,
                wall.length(),
                GROUND_FLOOR,
                0,
                Wall.Uv.WHOLE);
        wall.moulding(
                jutting.tile(Tile.PLAIN).tint(facade.style().trim()),
                facade.leftEnd(),
                facade.rightEnd(),
                GROUND_FLOOR,
                0,
                SIGN_TOP - GROUND_FLOOR - 0.03f,
                0.3f,
                -0.25f,
                0.3f,
                0.05f,
                -0.2f,
                0.15f);
        if (family != Family.GLASS && family != Family.RIBBON && random.nextInt(5) < 2) {
            bladeSign(facade.bay(random.nextBoolean() ? 0 : facade.bays()), GROUND_FLOOR + 1, 1);
        } else if (family != Family.GLASS && facade.floors() >= 7 && random.nextInt(5) < 2) {
            // This one is for whoever swings by.
            float bottom = facade.floor(2 + random.nextInt(Math.min(5, facade.floors() - 6)));
            bladeSign(facade.bay(random.nextBoolean() ? 0 : facade.bays()), bottom, 1.9f);
        }
    }

    private int stone(Family family) {
        Style style = facade.style();
        return family == Family.GLASS ? Style.CREAM : Pixels.shade(Pixels.mix(style.wall(), Style.SAND, 0.4f), 0.9f);
    }

    private void unit(Family family, Frontage.Use use, int name, float left, float right, int stone) {
        boolean office = family.holdsOffices();
        int paint = Style.pick(random, PAINTS);
        boolean shop = use != Frontage.Use.ENTRANCE;
        Tile other = office ? ShopTiles.LOBBY : ShopTiles.LOADING_DOOR;
        flat.tile(shop ? FRONTS.get(name) : other)
                .tint(paint)
                .trim(shop ? MarketTiles.wares(FRONTS.get(name), Style.pick(random, WARES)) : Style.CREAM);
        wall.panel(flat, left, 0, right, ShopTiles.HEIGHT, 0, Wall.Uv.WHOLE);
        float end = right + 2 * PIER > wall.length() ? wall.length() : right;
        wall.panel(distant.tint(paint).trim(stone), left - PIER, 0, end, GROUND_FLOOR, 0, Wall.Uv.WHOLE);
        if (shop || office) {
            spill(left, right);
        }
        if (!shop) {
            blank(left, right, stone, ShopTiles.HEIGHT);
            return;
        }
        float row = name % ShopTiles.SIGNS_IN_TILE;
        flat.tile(ShopTiles.SIGNS.get(name / ShopTiles.SIGNS_IN_TILE)).trim(Style.pick(random, LETTERS));
        Wall.Uv sign = new Wall.Uv(0, row / ShopTiles.SIGNS_IN_TILE, 1, (row + 1) / ShopTiles.SIGNS_IN_TILE);
        wall.panel(flat, left, ShopTiles.HEIGHT, right, SIGN_TOP, 0, sign);
        if (use == Frontage.Use.SHOP_WITH_AWNING) {
            awning(left, right, Pixels.shade(paint, 1.2f));
        }
    }

    /** Cut at the height of the shops too, so that edges meet vertex to vertex. */
    private void blank(float left, float right, int stone, float bottom) {
        Tile tile = FacadeTiles.STONE;
        flat.tile(tile).tint(stone);
        float low = bottom;
        for (float high : new float[] {ShopTiles.HEIGHT, SIGN_TOP}) {
            if (high > low) {
                Wall.Uv uv = new Wall.Uv(
                        left / tile.width(), low / tile.height(), right / tile.width(), high / tile.height());
                wall.panel(flat, left, low, right, high, 0, uv);
            }
            low = high;
        }
    }

    private void spill(float left, float right) {
        float x = wall.x((left + right) / 2, 1);
        float z = wall.z((left + right) / 2, 1);
        float length = right - left - 2.5f;
        Plot pool = Plot.around(x, z, length * Math.abs(wall.side().outZ), length * Math.abs(wall.side().outX));
        scenery.groundLight.shine(pool, 5, SHOP_LIGHT, 0.42f);
    }

    private void awning(float left, float right, int paint) {
        jutting.tile(ShopTiles.STRIPES).tint(paint).trim(random.nextInt(3) == 0 ? paint : Style.CHALK);
        wall.moulding(
                jutting,
                Wall.End.cut(left),
                Wall.End.cut(right),
                ShopTiles.HEIGHT,
                0,
                -0.7f,
                AWNING_JUT,
                Frontage.AWNING_HEM - ShopTiles.HEIGHT,
                AWNING_JUT,
                -0.72f,
                0,
                0);
    }

    private void bladeSign(float s, float bottom, float size) {
        float word = random.nextInt(ShopTiles.BLADES_IN_TILE);
        Wall.Uv uv = new Wall.Uv(word / ShopTiles.BLADES_IN_TILE, 0, (word + 1) / ShopTiles.BLADES_IN_TILE, 1);
        float top = bottom + size * ShopTiles.BLADES.height();
        float jut = size * AWNING_JUT;
        wall.sinking(jutting, jut + 0.2f);
        int neon = Style.pick(random, NEON);
        jutting.tile(ShopTiles.BLADES).tint(0x34304E).trim(neon);
        wall.fin(jutting, s - 0.12f, -1, bottom, top, 0.3f * size, jut, uv);
        wall.fin(jutting, s + 0.12f, 1, bottom, top, 0.3f * size, jut, uv);
        wall.panel(jutting.tile(Tile.PLAIN), s - 0.12f, bottom, s + 0.12f, top, jut, Wall.Uv.WHOLE);
        scenery.groundLight.shine(Plot.around(wall.x(s, 2), wall.z(s, 2), 0, 0), 8, neon, 0.4f);
    }
}
