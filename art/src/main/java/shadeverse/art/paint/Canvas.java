package shadeverse.art.paint;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/** Paints a {@link Tile}, with smooth edges. Whatever runs off one side comes back on the other. */
public final class Canvas {
    /** A stored 1 stands for this much ink, which leaves room for highlights. */
    public static final float HEADROOM = 1.5f;

    /** A number for each point of the tile. */
    public interface Field {
        float at(float x, float y);
    }

    private final int size;
    private final float[] texels;
    private final int[] pixels;
    private float pixelsPerX = 1;
    private float pixelsPerY = 1;
    private float originX;
    private float originY;

    /** {@code size} is the pixels each way, a power of two. */
    public Canvas(int size) {
        this.size = size;
        texels = new float[size * size * 4];
        pixels = new int[size * size];
    }

    public Canvas() {
        this(Tile.PIXELS);
    }

    /** The tile's pixels, in an array that the next call reuses. */
    public int[] paint(Tile tile) {
        Arrays.fill(texels, 0);
        pixelsPerX = size / tile.width();
        pixelsPerY = size / tile.height();
        from(0, 0);
        tile.painter().accept(this);
        for (int row = 0; row < size; row++) {
            pack(row);
        }
        return pixels;
    }

    // A browser optimises a function only between calls, so this long loop goes a row to a call.
    private void pack(int row) {
        float scale = 1 / HEADROOM;
        for (int i = row * size, end = i + size; i < end; i++) {
            int at = i * 4;
            pixels[i] = Pixels.pack(texels[at] * scale, texels[at + 1] * scale, texels[at + 2] * scale, texels[at + 3]);
        }
    }

    /** Measures later shapes from this point, so that one recipe can paint each cell. */
    public Canvas from(float x, float y) {
        originX = x;
        originY = y;
        return this;
    }

    public Canvas fill(Ink ink) {
        for (int at = 0; at < texels.length; at += 4) {
            blend(at, ink, 1);
        }
        return this;
    }

    public Canvas rect(float left, float bottom, float right, float top, Ink ink) {
        return overRect(left, bottom, right, top, (at, cover, up) -> blend(at, ink, cover));
    }

    /** Darkens or lightens what is there, from one factor at the bottom to another at the top. */
    public Canvas shade(float left, float bottom, float right, float top, float atBottom, float atTop) {
        return overRect(left, bottom, right, top, (at, cover, up) -> {
            scale(at, 1 + (MathUtils.lerp(atBottom, atTop, up) - 1) * cover);
        });
    }

    public Canvas shade(float left, float bottom, float right, float top, float factor) {
        return shade(left, bottom, right, top, factor, factor);
    }

    public Canvas disc(float x, float y, float radius, Ink ink) {
        return line(x, y, x, y, 2 * radius, ink);
    }

    /** A stroke with round ends. */
    public Canvas line(float x0, float y0, float x1, float y1, float width, Ink ink) {
        float radius = width / 2;
        float lengthSquared = Math.max(Vector2.dst2(x0, y0, x1, y1), 1e-9f);
        return shape(
                Math.min(x0, x1) - radius,
                Math.min(y0, y1) - radius,
                Math.max(x0, x1) + radius,
                Math.max(y0, y1) + radius,
                (x, y) -> {
                    float along = MathUtils.clamp(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / lengthSquared, 0, 1);
                    return Vector2.dst(x, y, x0 + (x1 - x0) * along, y0 + (y1 - y0) * along) - radius;
                },
                ink);
    }

    /** A convex polygon, from anticlockwise x, y pairs. */
    public Canvas polygon(Ink ink, float... points) {
        float left = points[0];
        float right = left;
        float bottom = points[1];
        float top = bottom;
        for (int i = 2; i < points.length; i += 2) {
            left = Math.min(left, points[i]);
            right = Math.max(right, points[i]);
            bottom = Math.min(bottom, points[i + 1]);
            top = Math.max(top, points[i + 1]);
        }
        return shape(left, bottom, right, top, (x, y) -> outside(points, x, y), ink);
    }

    private static float outside(float[] polygon, float x, float y) {
        float distance = -Float.MAX_VALUE;
        for (int i = 0; i < polygon.length; i += 2) {
            float edgeX = polygon[(i + 2) % polygon.length] - polygon[i];
            float edgeY = polygon[(i + 3) % polygon.length] - polygon[i + 1];
            float beyond = (x - polygon[i]) * edgeY - (y - polygon[i + 1]) * edgeX;
            distance = Math.max(distance, beyond / Vector2.len(edgeX, edgeY));
        }
        return distance;
    }

    /** Any shape inside a rectangle, given by the distance to its edge, which is negative inside. */
    public Canvas shape(float left, float bottom, float right, float top, Field distance, Ink ink) {
        float sharpness = Math.min(pixelsPerX, pixelsPerY);
        for (int row = floor(toRow(bottom)) - 1; row <= toRow(top) + 1; row++) {
            float y = (row + 0.5f) / pixelsPerY - originY;
            for (int column = floor(toColumn(left)) - 1; column <= toColumn(right) + 1; column++) {
                float cover = 0.5f - distance.at((column + 0.5f) / pixelsPerX - originX, y) * sharpness;
                if (cover > 0) {
                    blend(indexOf(column, row), ink, Math.min(cover, 1));
                }
            }
        }
        return this;
    }

    /** Makes what is there shine in the trim colour after dark, by an amount for each point, as if a lamp lit it. */
    public Canvas shine(Field amount) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                texels[indexOf(column, row) + 3] += amount.at((column + 0.5f) / pixelsPerX, (row + 0.5f) / pixelsPerY);
            }
        }
        return this;
    }

    /** Mottles the tint and the trim with noise that has this many blotches across the tile. */
    public Canvas mottle(int across, int up, float amount) {
        NoiseRows rows = new NoiseRows(size, across, up);
        for (int row = 0; row < size; row++) {
            float[] noise = rows.row(row);
            for (int column = 0; column < size; column++) {
                float factor = 1 + 4 * amount * (noise[column] - 0.5f);
                int at = indexOf(column, row);
                texels[at] *= factor;
                texels[at + 1] *= factor;
            }
        }
        return this;
    }

    private interface TexelChange {
        void apply(int at, float cover, float shareOfHeight);
    }

    private Canvas overRect(float left, float bottom, float right, float top, TexelChange change) {
        float x0 = toColumn(left);
        float x1 = toColumn(right);
        float y0 = toRow(bottom);
        float y1 = toRow(top);
        for (int row = floor(y0); row < y1; row++) {
            float rowCover = Math.min(y1, row + 1f) - Math.max(y0, (float) row);
            float up = MathUtils.clamp((row + 0.5f - y0) / (y1 - y0), 0, 1);
            for (int column = floor(x0); column < x1; column++) {
                float cover = rowCover * (Math.min(x1, column + 1f) - Math.max(x0, (float) column));
                change.apply(indexOf(column, row), cover, up);
            }
        }
        return this;
    }

    private float toColumn(float x) {
        return (x + originX) * pixelsPerX;
    }

    private float toRow(float y) {
        return (y + originY) * pixelsPerY;
    }

    private static int floor(float value) {
        return (int) Math.floor(value);
    }

    private int indexOf(int column, int row) {
        return ((row & (size - 1)) * size + (column & (size - 1))) * 4;
    }

    private void blend(int at, Ink ink, float cover) {
        texels[at] += (ink.tint() - texels[at]) * cover;
        texels[at + 1] += (ink.trim() - texels[at + 1]) * cover;
        texels[at + 2] += (ink.glass() - texels[at + 2]) * cover;
        texels[at + 3] += (ink.mask() - texels[at + 3]) * cover;
    }

    private void scale(int at, float factor) {
        float linear = factor * factor;
        texels[at] *= linear;
        texels[at + 1] *= linear;
        texels[at + 2] *= linear;
    }
}
