package shadeverse.view;

/** How much a device is asked to draw. */
public enum Quality {
    LOW(0.6f, 1024, 0.7f),
    AUTO(0.8f, 2048, 1),
    HIGH(2, 4096, 1.6f);

    /** World pixels for each CSS pixel, until the page pins or measures another density. */
    public final float density;

    public final int shadowMapSize;

    /** Multiplies the distance at which each detail gives way. */
    public final float reach;

    Quality(float density, int shadowMapSize, float reach) {
        this.density = density;
        this.shadowMapSize = shadowMapSize;
        this.reach = reach;
    }

    /** The most world pixels across one pixel of the screen. Above 1, the world is supersampled. */
    public float mostOversampling() {
        return this == HIGH ? 1.5f : 1;
    }
}
