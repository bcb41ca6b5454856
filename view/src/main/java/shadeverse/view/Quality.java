package shadeverse.view;

import shadeverse.art.paint.Tile;

/** How much a device is asked to draw. */
public enum Quality {
    LOW(0.6f, 1024, 0.7f, 3500, 57),
    AUTO(0.8f, 2048, 1, 6500, 57),
    HIGH(2, 4096, 1.6f, 9500, 72);

    /** World pixels for each CSS pixel, until the page pins or measures another density. */
    public final float density;

    public final int shadowMapSize;

    /** Multiplies the distance at which each detail gives way. */
    public final float reach;

    /** The most blades of grass in view, and the metres out to which they grow. */
    public final int blades;

    public final float grassReach;

    Quality(float density, int shadowMapSize, float reach, int blades, float grassReach) {
        this.density = density;
        this.shadowMapSize = shadowMapSize;
        this.reach = reach;
        this.blades = blades;
        this.grassReach = grassReach;
    }

    /** How many pixels each way the scenery's tiles are painted at. */
    public int tilePixels() {
        return this == HIGH ? 2 * Tile.PIXELS : Tile.PIXELS;
    }

    /** Whether the screen has MSAA. Only the heroes' pass draws edges there, so it is cheap. */
    public boolean multisampled() {
        return this == HIGH;
    }

    /** The most world pixels across one pixel of the screen. Above 1, the world is supersampled. */
    public float mostOversampling() {
        return this == HIGH ? 1.5f : 1;
    }
}
