package shadeverse.game.film.cuts;

/** Headings, in degrees. The sun rises due east and sets due west, down the avenue at z = -160. */
final class Compass {
    static final int NORTH = 0;
    static final int EAST = 90;
    static final int SOUTH = 180;
    static final int WEST = 270;

    private Compass() {}
}
