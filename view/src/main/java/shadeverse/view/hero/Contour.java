package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.kit.Mesh;

/**
 * The curves along which a hero turns away from the eye, and the edges of his cape, as ribbons for
 * {@code hero-outline.glsl}. The screen has no multisampling, and a ribbon, unlike a swollen copy of the body, knows how
 * far each pixel is from its edge.
 */
final class Contour {
    static final int MOST_PIECES = 1024;
    static final int WORDS_PER_VERTEX = 4;
    static final int WORDS_PER_PIECE = 4 * WORDS_PER_VERTEX;

    /** A fold lies over more cloth, so it gets ink and next to no rim. */
    private static final float FOLD_RIM = 0.02f;

    private final PosedHull hull;
    private final int[] clothTriangles = HeroGeometry.gridIndices(1, Cape.COLUMNS, Cape.ROWS);
    private final float[] clothFacing = new float[Cape.POINTS];
    private final int[] vertices = new int[MOST_PIECES * WORDS_PER_PIECE];
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private int words;

    /** The hull must have no hard edge, where a curve would break. */
    Contour(Mesh hull) {
        this.hull = new PosedHull(hull);
    }

    /** Each piece has two ends of two vertices, inside and outside. */
    int[] vertices() {
        return vertices;
    }

    /** Traces the curves for an eye measured from the hero, and returns the number of pieces. */
    int trace(Skeleton skeleton, Cape cape, Vector3 eye) {
        words = 0;
        Vector3[] cloth = cape.points();
        edge(cloth, eye, 0, Cape.COLUMNS, Cape.ROWS, 1);
        edge(cloth, eye, Cape.COLUMNS - 1, Cape.COLUMNS, Cape.ROWS, -1);
        edge(cloth, eye, Cape.POINTS - Cape.COLUMNS, 1, Cape.COLUMNS, -Cape.COLUMNS);

        hull.face(skeleton, eye);
        horizons(hull.triangles, hull.facing, hull.positions, hull.normals, true);
        for (int i = 0; i < Cape.POINTS; i++) {
            clothFacing[i] = point.set(eye).sub(cloth[i]).dot(cape.normals()[i]);
        }
        horizons(clothTriangles, clothFacing, cloth, cape.normals(), false);
        return words / WORDS_PER_PIECE;
    }

    /** Follows {@code count} points of the cloth, {@code step} apart. The cloth lies toward {@code inward}. */
    private void edge(Vector3[] cloth, Vector3 eye, int first, int step, int count, int inward) {
        for (int end = 1; end < 2 * count - 1; end++) {
            int along = end / 2;
            int at = first + along * step;
            normal.set(cloth[along < count - 1 ? at + step : at]).sub(cloth[along > 0 ? at - step : at]);
            normal.crs(point.set(eye).sub(cloth[at])).nor();
            boolean outward = point.set(cloth[at]).sub(cloth[at + inward]).dot(normal) > 0;
            put(cloth[at], normal.scl(outward ? 1 : -1), 1);
        }
    }

    private void horizons(int[] triangles, float[] facing, Vector3[] positions, Vector3[] normals, boolean body) {
        for (int at = 0; at < triangles.length; at += 3) {
            int a = triangles[at];
            int b = triangles[at + 1];
            int c = triangles[at + 2];
            boolean ab = facing[a] > 0 != facing[b] > 0;
            boolean bc = facing[b] > 0 != facing[c] > 0;
            if ((ab || bc) && words < vertices.length) {
                if (body) {
                    hull.pose(a);
                    hull.pose(b);
                    hull.pose(c);
                }
                // The curve cuts one corner off the triangle.
                int corner = ab && bc ? b : ab ? a : c;
                cross(corner, corner == a ? b : a, facing, positions, normals, body);
                cross(corner, corner == c ? b : c, facing, positions, normals, body);
            }
        }
    }

    private void cross(int from, int to, float[] facing, Vector3[] positions, Vector3[] normals, boolean body) {
        float share = facing[from] / (facing[from] - facing[to]);
        point.set(positions[to]).sub(positions[from]);
        float convexity = point.dot(normals[to]) - point.dot(normals[from]);
        normal.set(normals[from]).lerp(normals[to], share).nor();
        point.scl(share).add(positions[from]);
        if (body) {
            // An edge of the coarse hull is a chord, and the body bulges beyond it.
            put(point.mulAdd(normal, share * (1 - share) / 2 * convexity), normal, 1);
        } else {
            put(point, normal.scl(convexity < 0 ? -1 : 1), FOLD_RIM);
        }
    }

    private void put(Vector3 position, Vector3 outward, float rim) {
        HeroGeometry.place(vertices, words, position, outward, -rim);
        HeroGeometry.place(vertices, words + WORDS_PER_VERTEX, position, outward, rim);
        words += 2 * WORDS_PER_VERTEX;
    }
}
