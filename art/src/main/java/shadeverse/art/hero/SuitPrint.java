package shadeverse.art.hero;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import java.util.Arrays;

/**
 * The panels and seams of a suit, drawn flat on the right half of the model as seen from behind and from in front. A
 * mipmapped picture keeps a thin seam smooth at any distance, where geometry would sparkle.
 */
public final class SuitPrint {
    public static final int WIDTH = 512;
    public static final int HEIGHT = 1024;
    public static final float PIXELS_PER_METRE = 512;

    /** The picture starts this far left of the spine, so that filtering there never wraps round. */
    public static final float MARGIN = 0.02f;

    /** The right half of the cape is printed beyond the arm, with its middle at this x. */
    public static final float CAPE_SPINE = 0.54f;

    private static final float HALO_METRES = 0.022f;
    private static final float HALO = 0.2f;

    /** A seam is the hero's colour, and the shader turns anything brighter toward white. */
    private static final float SEAM_BRIGHTNESS = 0.5f;

    /** A view of the suit. Each has two of a pixel's bytes: how deeply the panel is dyed, then how bright the seam. */
    enum View {
        BACK(0),
        FRONT(16);

        final int panel;
        final int seam;

        View(int shift) {
            panel = shift;
            seam = shift + 8;
        }
    }

    private final int[] pixels = new int[WIDTH * HEIGHT];

    /** Bottom row first. */
    public int[] pixels() {
        return pixels;
    }

    /** Where a point of the cape is printed: {@code across} runs from -1 to 1, and {@code down} from 0 to 1. */
    public static float capeX(float across, float down) {
        return SuitPrint.CAPE_SPINE + Math.abs(across) * (0.2f + 0.22f * down);
    }

    public static float capeY(float down) {
        return 1.5f - 1.2f * down;
    }

    /** Turns (across, down) pairs into points of the print. */
    static float[] onCape(float... outline) {
        for (int i = 0; i < outline.length; i += 2) {
            outline[i] = capeX(outline[i], outline[i + 1]);
            outline[i + 1] = capeY(outline[i + 1]);
        }
        return outline;
    }

    /** Dyes the inside of an outline of (x, y) pairs. */
    SuitPrint panel(View view, float... outline) {
        return fill(view.panel, 1, outline);
    }

    /** A band a little paler than a seam. */
    SuitPrint trim(View view, float... outline) {
        return fill(view.seam, 1.2f * SEAM_BRIGHTNESS, outline);
    }

    /** A bright shape with an edge of the hero's colour. */
    SuitPrint badge(View view, float... outline) {
        float[] round = Arrays.copyOf(outline, outline.length + 2);
        System.arraycopy(outline, 0, round, outline.length, 2);
        return fill(view.seam, 1, outline).seam(view, 0.014f, round);
    }

    /** A glowing line through (x, y) pairs. */
    SuitPrint seam(View view, float width, float... path) {
        for (int i = 0; i + 3 < path.length; i += 2) {
            float[] ends = {path[i], path[i + 1], path[i + 2], path[i + 3]};
            paint(view.seam, ends, (x, y) -> {
                float outside = Intersector.distanceSegmentPoint(ends[0], ends[1], ends[2], ends[3], x, y) - width / 2;
                float halo = Math.max(0, 1 - outside / HALO_METRES);
                return SEAM_BRIGHTNESS * Math.min(1, Math.max(0.5f - outside * PIXELS_PER_METRE, HALO * halo * halo));
            });
        }
        return this;
    }

    private SuitPrint fill(int shift, float amount, float[] outline) {
        paint(shift, outline, (x, y) -> Intersector.isPointInPolygon(outline, 0, outline.length, x, y) ? amount : 0);
        return this;
    }

    private interface Cover {
        float at(float x, float y);
    }

    /** Raises one byte of every pixel near these points to its cover. */
    private void paint(int shift, float[] points, Cover cover) {
        int left = Math.max(0, pixel(extreme(points, 0, -1) + MARGIN));
        int right = Math.min(WIDTH, pixel(extreme(points, 0, 1) + MARGIN));
        int top = Math.min(HEIGHT, pixel(extreme(points, 1, 1)));
        for (int row = Math.max(0, pixel(extreme(points, 1, -1))); row < top; row++) {
            for (int column = left; column < right; column++) {
                float x = (column + 0.5f) / PIXELS_PER_METRE - MARGIN;
                float spine = x > CAPE_SPINE - 2 * MARGIN ? CAPE_SPINE : 0;
                x = spine + Math.abs(x - spine);
                int amount = (int) (255 * MathUtils.clamp(cover.at(x, (row + 0.5f) / PIXELS_PER_METRE), 0, 1));
                int at = row * WIDTH + column;
                pixels[at] += Math.max(0, amount - (pixels[at] >> shift & 0xFF)) << shift;
            }
        }
    }

    /** The furthest that the points and their halo reach along x (axis 0) or y, downward (way -1) or upward. */
    private static float extreme(float[] points, int axis, int way) {
        float furthest = way * points[axis];
        for (int i = axis; i < points.length; i += 2) {
            furthest = Math.max(furthest, way * points[i]);
        }
        return way * (furthest + 1.5f * HALO_METRES);
    }

    private static int pixel(float metres) {
        return (int) (metres * PIXELS_PER_METRE);
    }
}
