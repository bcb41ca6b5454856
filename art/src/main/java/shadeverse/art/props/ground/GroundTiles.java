package shadeverse.art.props.ground;

import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/**
 * What is painted on the ground. On a road the tint is asphalt and the trim is paint; a tile covers one direction of
 * travel, from the centre line on its left to under the kerb on its right.
 */
public final class GroundTiles {
    static final float LANE = 3.3f;
    static final float PARKING = 2.5f;
    static final float UNDER_KERB = 1;
    static final float APPROACH = 11;

    private static final float REPEAT = 27;
    private static final float LINE = 0.16f;
    private static final Ink PAINT = Ink.TRIM.mix(Ink.TINT, 0.12f);

    public static final Tile ASPHALT = Tile.solid(15, 15, GroundTiles::junction);
    public static final Tile STRIPES = Tile.solid(4.4f, 4.4f, GroundTiles::stripes);
    public static final Tile ONE_LANE = Tile.solid(width(1), REPEAT, canvas -> lanes(canvas, 1));
    static final Tile TWO_LANES = Tile.solid(width(2), REPEAT, canvas -> lanes(canvas, 2));
    static final Tile ONE_LANE_STOP = Tile.solid(width(1), APPROACH, canvas -> approach(canvas, 1));
    static final Tile TWO_LANES_STOP = Tile.solid(width(2), APPROACH, canvas -> approach(canvas, 2));
    public static final Tile FLAGS = Tile.solid(6, 6, GroundTiles::flags);
    public static final Tile MASONRY = Tile.solid(6, 6, GroundTiles::masonry);

    private GroundTiles() {}

    private static float width(int lanes) {
        return lanes * LANE + PARKING + UNDER_KERB;
    }

    private static void weather(Canvas canvas) {
        canvas.mottle(3, 5, 0.025f);
    }

    private static void junction(Canvas canvas) {
        canvas.fill(Ink.TINT).shade(9, 2, 12.4f, 4.2f, 0.95f);
        manhole(canvas, 4.6f, 10.2f);
        weather(canvas);
    }

    private static void stripes(Canvas canvas) {
        canvas.fill(Ink.TINT);
        for (int stripe = 0; stripe < 4; stripe++) {
            canvas.rect(stripe * 1.1f + 0.25f, 0, stripe * 1.1f + 0.85f, 4.4f, PAINT);
        }
        weather(canvas);
    }

    private static void carriageway(Canvas canvas, int lanes, float length) {
        canvas.fill(Ink.TINT);
        float kerb = lanes * LANE + PARKING;
        for (int lane = 0; lane < lanes; lane++) {
            // Tyres polish two pale tracks, and oil darkens the strip between them.
            float middle = (lane + 0.5f) * LANE;
            for (float half = 0.15f; half < 0.5f; half += 0.15f) {
                canvas.shade(middle - 0.85f - half, 0, middle - 0.85f + half, length, 1.012f)
                        .shade(middle + 0.85f - half, 0, middle + 0.85f + half, length, 1.012f)
                        .shade(middle - half, 0, middle + half, length, 0.99f);
            }
        }
        canvas.shade(lanes * LANE, 0, kerb, length, 0.95f)
                .rect(kerb - 0.4f, 0, kerb + 0.3f, length, Ink.TINT.mix(Ink.TRIM, 0.14f))
                .shade(kerb - 0.44f, 0, kerb - 0.39f, length, 0.8f);
    }

    private static void lanes(Canvas canvas, int lanes) {
        carriageway(canvas, lanes, REPEAT);
        float edge = lanes * LANE;
        patch(canvas, 0.5f, 4, 2.1f, 8.2f, 0.93f);
        patch(canvas, edge - 1.9f, 19, edge + 0.7f, 20.6f, 1.05f);
        manhole(canvas, edge - 1.6f, 12.5f);
        seam(canvas, 0.9f, 9, 26, lanes);
        seam(canvas, edge - 0.5f, 0, 11, 7);
        for (int dash = 0; lanes > 1 && dash < 3; dash++) {
            canvas.rect(LANE - LINE / 2, dash * 9f, LANE + LINE / 2, dash * 9 + 3.6f, PAINT);
        }
        canvas.rect(edge - LINE / 2, 0, edge + LINE / 2, REPEAT, PAINT);
        canvas.rect(edge + PARKING - 0.5f, 15, edge + PARKING, 15.9f, Ink.TINT.shade(0.5f));
        weather(canvas);
    }

    private static void approach(Canvas canvas, int lanes) {
        carriageway(canvas, lanes, APPROACH);
        float stop = APPROACH - 1.5f;
        canvas.rect(0.1f, stop - 0.5f, lanes * LANE + PARKING - 0.5f, stop, PAINT);
        for (int lane = 1; lane <= lanes; lane++) {
            float x = (lane - 0.5f) * LANE;
            canvas.rect(lane * LANE - LINE / 2, 0, lane * LANE + LINE / 2, stop, PAINT)
                    .rect(x - 0.11f, 2.5f, x + 0.11f, 5.6f, PAINT)
                    .polygon(PAINT, x - 0.45f, 5.4f, x + 0.45f, 5.4f, x, 7.2f);
            if (lane == lanes) {
                canvas.line(x, 3.3f, x + 0.7f, 4.2f, 0.22f, PAINT)
                        .polygon(PAINT, x + 0.6f, 3.5f, x + 1.15f, 4.4f, x + 0.6f, 5);
            }
        }
        weather(canvas);
    }

    private static void patch(Canvas canvas, float left, float bottom, float right, float top, float tone) {
        canvas.shade(left - 0.05f, bottom - 0.08f, right + 0.05f, top + 0.08f, 0.88f)
                .rect(left, bottom, right, top, Ink.TINT.shade(tone));
    }

    private static void manhole(Canvas canvas, float x, float y) {
        canvas.disc(x, y, 0.56f, Ink.TINT.shade(1.08f))
                .disc(x, y, 0.45f, Ink.TINT.shade(0.55f))
                .disc(x, y, 0.37f, Ink.TINT.shade(0.78f))
                .disc(x, y, 0.14f, Ink.TINT.shade(0.62f));
    }

    /** A long, fine crack down the lane, which is the way in which the tile is sharp. */
    private static void seam(Canvas canvas, float about, float from, float to, int seed) {
        float x = about;
        for (int step = 0; from + step * 0.8f < to; step++) {
            float next = about + (Noise.hash(seed, step) - 0.5f) * 0.4f;
            canvas.line(x, from + step * 0.8f, next, from + (step + 1) * 0.8f, 0.035f, Ink.TINT.shade(0.6f));
            x = next;
        }
    }

    private static void flags(Canvas canvas) {
        canvas.fill(Ink.TINT.shade(0.84f));
        courses(canvas, 8, 6, 0.03f);
    }

    private static void masonry(Canvas canvas) {
        canvas.fill(Ink.TINT.shade(0.76f));
        courses(canvas, 16, 9, 0.03f);
    }

    /** Stones in a running bond, each of its own tone, and a few of them leaning toward the trim. */
    private static void courses(Canvas canvas, int rows, int columns, float joint) {
        float height = 6f / rows;
        float width = 6f / columns;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                float left = (column + row % 2 * 0.5f) * width;
                float pick = Noise.hash(column + rows, row);
                Ink stone = Ink.TINT.mix(Ink.TRIM, pick * pick * pick).shade(0.97f + 0.06f * Noise.hash(row, column));
                canvas.rect(left + joint, row * height + joint, left + width, (row + 1) * height, stone);
            }
        }
        canvas.mottle(5, 5, 0.025f);
    }
}
