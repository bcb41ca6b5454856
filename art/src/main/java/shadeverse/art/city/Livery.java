package shadeverse.art.city;

import shadeverse.art.paint.Pixels;
import shadeverse.sim.Dice;
import shadeverse.sim.city.Family;

/**
 * The paint that sets a building's storeys apart, so that no wall is one pattern from pavement to roof.
 *
 * @param plinthFloors how many floors over the shops are faced in stone
 * @param flank the colour of the bays near each corner
 * @param accent the second colour of its windows' tiles: frames, shutters, awnings or panels
 */
record Livery(int plinthFloors, int plinth, int attic, int flank, int accent) {
    private static final int[] ACCENTS = {0x2F8F86, 0x3566A8, 0xC8483C, 0x4C8A4E, 0xE8A53A};

    static Livery of(Family family, Style style, Dice random) {
        int wall = style.wall();
        int stone = Style.pick(random, Style.CREAM, Style.CHALK, Style.SAND, 0xB9B4C0);
        int bold = Style.pick(random, ACCENTS);
        int pale = random.nextInt(3) == 0 ? wall : Pixels.mix(wall, stone, 0.8f);
        int plinthFloors = random.nextInt(3);
        return switch (family) {
            case WALK_UP -> new Livery(plinthFloors, stone, pale, wall, style.trim());
            case WAREHOUSE -> new Livery(0, wall, pale, wall, style.trim());
            case DECO -> {
                int flank = Pixels.mix(wall, Style.pick(random, Style.BRICK_RED, Style.CHALK, Style.SLATE), 0.4f);
                yield new Livery(
                        2, Pixels.mix(wall, Style.SLATE, 0.3f), Pixels.mix(wall, bold, 0.45f), flank, style.trim());
            }
            case GLASS -> new Livery(0, wall, wall, wall, style.trim());
            case RIBBON -> new Livery(0, wall, Pixels.mix(wall, style.trim(), 0.7f), style.trim(), style.trim());
            case FLATS -> {
                boolean framed = style.tiles().field().equals(FacadeTiles.BALCONIED);
                yield new Livery(
                        plinthFloors / 2,
                        stone,
                        pale,
                        Pixels.mix(wall, Style.TERRACOTTA, 0.55f),
                        framed ? style.trim() : bold);
            }
        };
    }
}
