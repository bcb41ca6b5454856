package shadeverse.art.city;

import static shadeverse.art.city.FacadeTiles.BALCONIED;
import static shadeverse.art.city.FacadeTiles.BRICK;
import static shadeverse.art.city.FacadeTiles.BRICK_ARCHED;
import static shadeverse.art.city.FacadeTiles.BRICK_PAIRED;
import static shadeverse.art.city.FacadeTiles.BRICK_SASH;
import static shadeverse.art.city.FacadeTiles.CURTAIN_GRID;
import static shadeverse.art.city.FacadeTiles.CURTAIN_RIBBED;
import static shadeverse.art.city.FacadeTiles.CURTAIN_SHEER;
import static shadeverse.art.city.FacadeTiles.DECO_STRIPE;
import static shadeverse.art.city.FacadeTiles.EGG_CRATE;
import static shadeverse.art.city.FacadeTiles.FACTORY;
import static shadeverse.art.city.FacadeTiles.RIBBON;
import static shadeverse.art.city.FacadeTiles.SHUTTERED;
import static shadeverse.art.city.FacadeTiles.STONE;
import static shadeverse.art.city.FacadeTiles.STONE_PAIRED;
import static shadeverse.art.city.FacadeTiles.STUCCO;

import shadeverse.art.paint.Pixels;
import shadeverse.art.paint.Tile;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Building;

/**
 * How one building is dressed.
 *
 * @param margin the width of the blank wall at each corner
 * @param cornice how far the cornice juts out
 */
public record Style(Tiles tiles, int wall, int trim, int roof, float margin, float cornice) {
    static final int CREAM = 0xF1E3C8;
    static final int TERRACOTTA = 0xC9714F;
    static final int BRICK_RED = 0xA5503F;
    static final int SAGE = 0x9DB79A;
    static final int POWDER = 0x9CBBD9;
    static final int ROSE = 0xE3A9A0;
    static final int GLASS_BLUE = 0x4F86A8;
    static final int CHALK = 0xFAF3E6;
    static final int OCHRE = 0xE5B873;
    static final int SAND = 0xDDBF9A;
    static final int SLATE = 0x5E6888;
    static final int VERDIGRIS = 0x5FB09A;

    private static final int[] LIMEWASHES = {0x8FC09A, 0x6FB5B8, 0xF0B858, CHALK, 0x7FA6DC, 0xE8908A, 0x5C7FB0};

    /** The wall with no windows, most of the windows, those near the corners, and those of the top floor. */
    public record Tiles(Tile blank, Tile field, Tile flank, Tile attic) {
        public static Tiles uniform(Tile blank, Tile field) {
            return new Tiles(blank, field, field, field);
        }
    }

    static Style of(Building building, Dice random) {
        boolean first = random.nextBoolean();
        int roof = pick(random, 0xB9AAA0, 0x9A97A6, 0xC7B9A4, 0xB98E78, 0x8FA09A);
        return switch (building.family()) {
            case WALK_UP -> {
                Tile field = first ? BRICK_SASH : BRICK_PAIRED;
                int wall = vary(random, BRICK_RED, TERRACOTTA, TERRACOTTA, 0xB8664C, SAND, 0x96574E, ROSE);
                field = random.nextInt(3) == 0 ? HouseTiles.ORIEL : field;
                if (random.nextInt(5) < (building.onWaterfront() ? 4 : 2)) {
                    wall = vary(random, LIMEWASHES[building.seed() % LIMEWASHES.length]);
                    field = first ? HouseTiles.PEDIMENTED : field;
                }
                Tile blank = field.equals(HouseTiles.PEDIMENTED) ? STUCCO : BRICK;
                yield new Style(new Tiles(blank, field, field, BRICK_ARCHED), wall, CHALK, roof, 0.6f, 0.85f);
            }
            case WAREHOUSE -> {
                int wall = vary(random, BRICK_RED, 0x4F7F96, TERRACOTTA, 0xE8DCC4, 0x5C8F80, 0xD9A653, 0x6A6484);
                Tile field = first ? FACTORY : HouseTiles.LOFT;
                yield new Style(new Tiles(BRICK, field, field, BRICK_ARCHED), wall, CREAM, roof, 1, 0.4f);
            }
            case DECO -> {
                int wall = building.crown().marksLandmark()
                        ? CREAM
                        : vary(random, CREAM, CREAM, SAND, ROSE, 0xD9946C, 0xC5CDB4);
                Tiles tiles = new Tiles(STONE, DECO_STRIPE, first ? STONE_PAIRED : DECO_STRIPE, DECO_STRIPE);
                yield new Style(tiles, wall, Pixels.mix(wall, CHALK, 0.6f), roof, 1.1f, 0.4f);
            }
            case GLASS -> {
                Tile field = first ? CURTAIN_SHEER : random.nextBoolean() ? CURTAIN_GRID : CURTAIN_RIBBED;
                int wall = vary(random, GLASS_BLUE, GLASS_BLUE, 0x3F9A9C, 0x5668B0, 0xB0805C);
                yield new Style(
                        Tiles.uniform(STUCCO, field), wall, pick(random, CHALK, CHALK, POWDER), roof, 0.45f, 0.15f);
            }
            case RIBBON -> {
                int wall = vary(random, CHALK, CREAM, 0xD3D0D2, POWDER);
                int trim = pick(random, TERRACOTTA, 0x4E9C9A, OCHRE, GLASS_BLUE);
                Tile field = first ? RIBBON : random.nextBoolean() ? EGG_CRATE : HouseTiles.CHEQUERED;
                yield new Style(
                        new Tiles(STUCCO, field, field.equals(EGG_CRATE) ? STONE_PAIRED : field, RIBBON),
                        wall,
                        trim,
                        roof,
                        first ? 0.45f : 1.4f,
                        0.3f);
            }
            case FLATS -> {
                int wall = vary(random, SAGE, POWDER, ROSE, OCHRE, CREAM, 0xE89B78);
                Tile field = !first ? SHUTTERED : random.nextBoolean() ? BALCONIED : HouseTiles.AWNINGS;
                yield new Style(
                        new Tiles(STUCCO, field, field.equals(HouseTiles.AWNINGS) ? SHUTTERED : field, field),
                        wall,
                        CHALK,
                        roof,
                        0.8f,
                        0.65f);
            }
        };
    }

    public static int pick(Dice random, int... colours) {
        return colours[random.nextInt(colours.length)];
    }

    /** Neighbours painted from the same tin have weathered differently. */
    private static int vary(Dice random, int... colours) {
        return Pixels.shade(pick(random, colours), 0.94f + 0.1f * random.nextFloat());
    }
}
