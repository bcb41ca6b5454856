package shadeverse.view.shadow;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.city.Plot;

/**
 * Aims a shadow map at the land. The map never moves with the camera, so its texels never crawl, and its columns are
 * upright, so the shadow of a wall's corner has no steps.
 */
final class ShadowFit {
    private static final float TALLEST = 200;

    /** Keeps a rim of empty texels, which is what everything beyond the land reads. */
    private static final float MARGIN = 6;

    private final Plot land;
    private final Vector3 across = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 away = new Vector3();

    ShadowFit(Plot land) {
        this.land = land;
    }

    /** Sets the matrix that takes the world to the map's u, v and depth, each from 0 to 1. */
    void aim(Vector3 towardLight, Matrix4 toMap) {
        away.set(towardLight).scl(-1);
        across.set(away).crs(Vector3.Y).nor();
        up.set(across).crs(away);
        toMap.idt();
        setRow(toMap, 0, across);
        setRow(toMap, 1, up);
        setRow(toMap, 2, away);
    }

    private void setRow(Matrix4 matrix, int row, Vector3 axis) {
        float extent = Math.abs(axis.x) * land.width() + Math.abs(axis.y) * TALLEST + Math.abs(axis.z) * land.depth();
        float scale = 1 / (extent + 2 * MARGIN);
        matrix.val[row] = axis.x * scale;
        matrix.val[row + 4] = axis.y * scale;
        matrix.val[row + 8] = axis.z * scale;
        matrix.val[row + 12] = 0.5f - axis.dot(land.centreX(), TALLEST / 2, land.centreZ()) * scale;
    }
}
