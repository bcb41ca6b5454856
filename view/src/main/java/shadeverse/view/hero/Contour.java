package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.cape.CapeCut;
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

    private final PosedHull hull;
    private final Horizon bodyHorizon;
    private final Horizon folds;
    private final int columns;
    private final float[] clothFacing;
    private final int[] vertices = new int[MOST_PIECES * WORDS_PER_PIECE];
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private int words;

    /** The hull must have no hard edge, where a curve would break. */
    Contour(Mesh hull, CapeCut cut) {
        columns = cut.columns;
        folds = new Horizon(HeroGeometry.gridIndices(cut.strips, columns, Cape.ROWS));
        clothFacing = new float[cut.strips * columns * Cape.ROWS];
        this.hull = new PosedHull(hull);
        bodyHorizon = new Horizon(hull.indices());
    }

    /** Each piece has two ends of two like vertices, which the shader moves inside and outside. */
    int[] vertices() {
        return vertices;
    }

    /** Traces the curves for an eye measured from the hero, and returns the number of pieces. */
    int trace(Skeleton skeleton, Cape cape, Vector3 eye, float staleRadians) {
        words = 0;
        Vector3[] cloth = cape.points();
        int strip = columns * Cape.ROWS;
        for (int first = 0; first < cloth.length; first += strip) {
            edge(cloth, eye, first, columns, Cape.ROWS, 1);
            edge(cloth, eye, first + columns - 1, columns, Cape.ROWS, -1);
            edge(cloth, eye, first + strip - columns, 1, columns, -columns);
        }

        if (hull.face(skeleton, eye, staleRadians)) {
            bodyHorizon.find(hull.facing);
        }
        follow(bodyHorizon, hull.positions, hull.normals, true);
        for (int i = 0; i < cloth.length; i++) {
            clothFacing[i] = point.set(eye).sub(cloth[i]).dot(cape.normals()[i]);
        }
        folds.find(clothFacing);
        follow(folds, cloth, cape.normals(), false);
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

    private void follow(Horizon horizon, Vector3[] positions, Vector3[] normals, boolean body) {
        for (int i = 0; i < horizon.crossings && words < vertices.length; i++) {
            int from = horizon.ends[2 * i];
            int to = horizon.ends[2 * i + 1];
            if (body) {
                hull.pose(from);
                hull.pose(to);
            }
            float share = horizon.shares[i];
            Vector3 p = positions[from];
            Vector3 n = normals[from];
            float px = positions[to].x - p.x;
            float py = positions[to].y - p.y;
            float pz = positions[to].z - p.z;
            float nx = normals[to].x - n.x;
            float ny = normals[to].y - n.y;
            float nz = normals[to].z - n.z;
            float convexity = px * nx + py * ny + pz * nz;
            // The shader gives the normal its length.
            float way = body || convexity > 0 ? 1 : -1;
            normal.set(way * (n.x + share * nx), way * (n.y + share * ny), way * (n.z + share * nz));
            // An edge of the coarse hull is a chord, and the body bulges beyond it.
            float bulge = body ? share * (1 - share) / 2 * convexity : 0;
            point.set(
                    p.x + share * px + bulge * normal.x,
                    p.y + share * py + bulge * normal.y,
                    p.z + share * pz + bulge * normal.z);
            // A fold lies over more cloth, so it gets ink and no rim.
            put(point, normal, body ? 1 : 0);
        }
    }

    private void put(Vector3 position, Vector3 outward, float rim) {
        HeroGeometry.place(vertices, words, position, outward, rim);
        for (int word = words; word < words + WORDS_PER_VERTEX; word++) {
            vertices[word + WORDS_PER_VERTEX] = vertices[word];
        }
        words += 2 * WORDS_PER_VERTEX;
    }
}
