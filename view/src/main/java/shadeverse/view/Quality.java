package shadeverse.view;

/** How much a device is asked to draw. */
public enum Quality {
    LOW(0.6f, 1024, 0.7f),
    AUTO(0.8f, 2048, 1),
    HIGH(1.5f, 4096, 1.6f);

    /** World pixels for each CSS pixel, unless the page pins another density. */
    public final float density;

    public final int shadowMapSize;

    /** Multiplies the distance at which each detail gives way. */
    public final float reach;

    Quality(float density, int shadowMapSize, float reach) {
        this.density = density;
        this.shadowMapSize = shadowMapSize;
        this.reach = reach;
    }
}
