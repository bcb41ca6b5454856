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
    private static final int BODY_POINTS = 1300;
    private static final int CLOTH_POINTS = 300;
    static final int MOST_POINTS = BODY_POINTS + CLOTH_POINTS;

    /** These lie on the model at rest and the device poses them, so they last until the body has turned to the eye. */
    final Ribbons body = new Ribbons(BODY_POINTS);

    final Ribbons cloth = new Ribbons(CLOTH_POINTS);

    private final PosedHull hull;
    private final Horizon bodyHorizon;
    private final Horizon folds;
    private final int columns;
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();

    /** The hull must have no hard edge, where a curve would break. */
    Contour(Mesh hull, CapeCut cut) {
        columns = cut.columns;
        folds = new Horizon(HeroGeometry.gridIndices(cut.strips, columns, Cape.ROWS));
        this.hull = new PosedHull(hull);
        bodyHorizon = new Horizon(hull.indices());
    }

    /** Traces the body for an eye measured from the hero, and returns whether its ribbons have changed. */
    boolean traceBody(Skeleton skeleton, Vector3 eye, float staleRadians) {
        if (!hull.face(skeleton, eye, staleRadians)) {
            return false;
        }
        bodyHorizon.find(hull.facing);
        body.clear();
        for (int i = 0; i < bodyHorizon.length; i++) {
            int edge = bodyHorizon.crossed[i];
            if (edge == Horizon.END) {
                body.endLine();
            } else {
                hull.cross(bodyHorizon.from(edge), bodyHorizon.to(edge), body);
            }
        }
        return true;
    }

    /** {@code facing} is positive for each point of the cape whose outside faces the eye. */
    void traceCloth(Cape cape, float[] facing, Vector3 eye) {
        cloth.clear();
        Vector3[] points = cape.points();
        int strip = columns * Cape.ROWS;
        for (int first = 0; first < points.length; first += strip) {
            edge(points, eye, first, columns, Cape.ROWS, 1);
            edge(points, eye, first + columns - 1, columns, Cape.ROWS, -1);
            edge(points, eye, first + strip - columns, 1, columns, -columns);
        }
        folds.find(facing);
        for (int i = 0; i < folds.length; i++) {
            int edge = folds.crossed[i];
            if (edge == Horizon.END) {
                cloth.endLine();
            } else {
                fold(points, cape.normals(), facing, folds.from(edge), folds.to(edge));
            }
        }
    }

    /** Follows {@code count} points of the cloth, {@code step} apart. The cloth lies toward {@code inward}. */
    private void edge(Vector3[] points, Vector3 eye, int first, int step, int count, int inward) {
        for (int along = 0; along < count; along++) {
            int at = first + along * step;
            normal.set(points[along < count - 1 ? at + step : at]).sub(points[along > 0 ? at - step : at]);
            normal.crs(point.set(eye).sub(points[at])).nor();
            boolean outward = point.set(points[at]).sub(points[at + inward]).dot(normal) > 0;
            put(points[at], outward ? 1 : -1, 1);
        }
        cloth.endLine();
    }

    /** A fold lies over more cloth, so it gets ink and no rim. */
    private void fold(Vector3[] points, Vector3[] normals, float[] facing, int from, int to) {
        float share = facing[from] / (facing[from] - facing[to]);
        boolean convex = point.set(points[to])
                        .sub(points[from])
                        .dot(normal.set(normals[to]).sub(normals[from]))
                > 0;
        normal.scl(share).add(normals[from]);
        put(point.scl(share).add(points[from]), convex ? 1 : -1, 0);
    }

    private void put(Vector3 at, float way, float rim) {
        cloth.add(
                at.x,
                at.y,
                at.z,
                HeroGeometry.direction(way * normal.x, way * normal.y, way * normal.z, rim),
                HeroGeometry.UNMOVED);
    }
}
