package shadeverse.art.paint;

import com.badlogic.gdx.math.MathUtils;

/** {@link Noise#tiling} over a whole square picture, a row at a time, for one blend a pixel in place of four hashes. */
public final class NoiseRows {
    private final int size;
    private final int across;
    private final int up;
    private final int[] cells;
    private final float[] shares;
    private final float[] knots;
    private final float[] values;

    /** The picture has {@code size} pixels each way, and this many blotches across and up. */
    public NoiseRows(int size, int across, int up) {
        this.size = size;
        this.across = across;
        this.up = up;
        cells = new int[size];
        shares = new float[size];
        knots = new float[across + 1];
        values = new float[size];
        for (int column = 0; column < size; column++) {
            float x = (float) column * across / size;
            cells[column] = (int) x;
            shares[column] = Noise.ease(x - cells[column]);
        }
    }

    /** The values of one row, in an array that the next call reuses. */
    public float[] row(int row) {
        for (int knot = 0; knot <= across; knot++) {
            knots[knot] = Noise.column(knot % across, (float) row * up / size, across, up);
        }
        for (int column = 0; column < size; column++) {
            values[column] = MathUtils.lerp(knots[cells[column]], knots[cells[column] + 1], shares[column]);
        }
        return values;
    }
}
