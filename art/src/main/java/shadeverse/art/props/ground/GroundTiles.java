package shadeverse.art.props.ground;

import com.badlogic.gdx.math.MathUtils;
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
    static final Tile TRAMWAY = Tile.solid(3.1f, 6, GroundTiles::tramway);
    static final Tile MANHOLE = Tile.solid(2, 2, GroundTiles::cover);
    static final Tile WORN_PAINT = Tile.solid(1, 4, GroundTiles::wornPaint);
    public static final Tile FLAGS = Tile.solid(6, 6, GroundTiles::flags);
    public static final Tile MASONRY = Tile.solid(6, 6, GroundTiles::masonry);

    private GroundTiles() {}

    private static float width(int lanes) {
        return lanes * LANE + PARKING + UNDER_KERB;
    }

    private static void weather(Canvas canvas) {
        canvas.mottle(3, 5, 0.03f).mottle(96, 128, 0.045f);
    }

    private static void junction(Canvas canvas) {
        canvas.fill(Ink.TINT);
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
                canvas.shade(middle - 0.85f - half, 0, middle - 0.85f + half, length, 1.035f)
                        .shade(middle + 0.85f - half, 0, middle + 0.85f + half, length, 1.035f)
                        .shade(middle - half, 0, middle + half, length, 0.965f);
            }
        }
        canvas.shade(lanes * LANE, 0, kerb, length, 0.95f)
                .rect(kerb - 0.4f, 0, kerb + 0.3f, length, Ink.TINT.mix(Ink.TRIM, 0.14f))
                .shade(kerb - 0.44f, 0, kerb - 0.39f, length, 0.8f);
    }

    private static void lanes(Canvas canvas, int lanes) {
        carriageway(canvas, lanes, REPEAT);
        float edge = lanes * LANE;
        if (lanes > 1) {
            canvas.rect(LANE - LINE / 2, 0, LANE + LINE / 2, REPEAT, PAINT);
        }
        canvas.rect(edge - LINE / 2, 0, edge + LINE / 2, REPEAT, PAINT);
        for (float bay = 0; bay < REPEAT; bay += REPEAT / 4) {
            canvas.rect(edge, bay, edge + 1.1f, bay + 0.2f, PAINT);
        }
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

    /** Setts between granite edging, and a pair of grooved rails. */
    private static void tramway(Canvas canvas) {
        canvas.fill(Ink.TINT.shade(0.62f));
        float width = 3.1f / 12;
        for (int column = 0; column < 12; column++) {
            for (int row = 0; row < 14; row++) {
                float y = (row + column % 2 * 0.5f) * 6 / 14;
                float pick = column % 11 == 0 ? 1 : Noise.hash(column, row);
                Ink stone = Ink.TINT.mix(Ink.TRIM, pick * pick).shade(0.84f + 0.2f * Noise.hash(row, column));
                canvas.rect(column * width + 0.012f, y + 0.02f, (column + 1) * width - 0.012f, y + 0.41f, stone)
                        .shade(column * width, y, (column + 1) * width, y + 0.41f, 0.93f, 1.05f);
            }
        }
        for (float x = 3 * width; x < 3; x += 6 * width) {
            canvas.rect(x - 0.1f, 0, x + 0.1f, 6, Ink.TINT.shade(0.36f))
                    .rect(x - 0.07f, 0, x + 0.025f, 6, Ink.TRIM.shade(1.22f));
        }
        canvas.mottle(3, 3, 0.04f);
    }

    /** A cast-iron sun. Its middle square also serves as the grating of a drain. */
    private static void cover(Canvas canvas) {
        Ink iron = Ink.TINT;
        canvas.fill(Ink.TRIM)
                .from(1, 1)
                .disc(0, 0, 0.84f, iron.shade(0.4f))
                .disc(0, 0, 0.78f, iron)
                .disc(0, 0, 0.68f, iron.shade(0.5f));
        for (int ray = 0; ray < 360; ray += 30) {
            float x = MathUtils.cosDeg(ray);
            float y = MathUtils.sinDeg(ray);
            canvas.line(0.42f * x, 0.42f * y, 0.6f * x, 0.6f * y, 0.12f, iron);
        }
        canvas.disc(0, 0, 0.33f, iron);
        for (int slot = -2; slot <= 2; slot++) {
            canvas.rect(slot * 0.08f - 0.022f, -0.17f, slot * 0.08f + 0.022f, 0.17f, iron.shade(0.25f));
        }
    }

    private static void wornPaint(Canvas canvas) {
        canvas.fill(PAINT);
        for (int chip = 0; chip < 120; chip++) {
            float x = Noise.hash(chip, 1);
            float y = 4 * Noise.hash(chip, 2);
            float size = Noise.hash(chip, 3);
            canvas.line(x, y, x, y + 0.2f * size, 0.05f * size * size, PAINT.mix(Ink.TINT, 0.7f));
        }
        canvas.mottle(2, 5, 0.05f);
    }

    private static void manhole(Canvas canvas, float x, float y) {
        canvas.disc(x, y, 0.56f, Ink.TINT.shade(1.08f))
                .disc(x, y, 0.45f, Ink.TINT.shade(0.55f))
                .disc(x, y, 0.37f, Ink.TINT.shade(0.78f))
                .disc(x, y, 0.14f, Ink.TINT.shade(0.62f));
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
