package shadeverse.view.shadow;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;

/**
 * Aims a shadow map at a window of the world as large as the city. The map's texels keep their place as the window
 * moves, so edges never crawl, and its columns are upright, so the shadow of a wall's corner has no steps.
 */
final class ShadowFit {
    private static final Plot WINDOW = StreetGrid.ISLAND.inset(-10);
    private static final float TALLEST = 200;

    /** Away from the city, the window moves in steps this long, and reaches further ahead than behind. */
    private static final float STEP = 80;

    private static final float LEAD = 100;

    private final int texels;
    private final Vector3 across = new Vector3();
    private final Vector3 up = new Vector3();
    private final Vector3 away = new Vector3();

    ShadowFit(int texels) {
        this.texels = texels;
    }

    /** The middle of the window for an eye. It stays on the city while the eye is in or near it. */
    static Vector2 centreFor(Vector3 eye, Vector3 forward, Vector2 centre) {
        if (Math.abs(eye.x) < WINDOW.maxX() + STEP / 2 && Math.abs(eye.z) < WINDOW.maxZ() + STEP / 2) {
            return centre.setZero();
        }
        return centre.set(
                STEP * MathUtils.round((eye.x + LEAD * forward.x) / STEP),
                STEP * MathUtils.round((eye.z + LEAD * forward.z) / STEP));
    }

    /** Whether an eye is so far from a window that it would see no shadows at all. */
    static boolean lost(Vector3 eye, Vector2 centre) {
        return Math.abs(eye.x - centre.x) > WINDOW.width() || Math.abs(eye.z - centre.y) > WINDOW.depth();
    }

    /** Sets the matrix that takes the world to the map's u, v and depth, each from 0 to 1. */
    void aim(Vector3 towardLight, Vector2 centre, Matrix4 toMap) {
        away.set(towardLight).scl(-1);
        across.set(away).crs(Vector3.Y).nor();
        up.set(across).crs(away);
        toMap.idt();
        setRow(toMap, 0, across, centre);
        setRow(toMap, 1, up, centre);
        setRow(toMap, 2, away, centre);
    }

    private void setRow(Matrix4 matrix, int row, Vector3 axis, Vector2 centre) {
        float scale = 1
                / (Math.abs(axis.x) * WINDOW.width() + Math.abs(axis.y) * TALLEST + Math.abs(axis.z) * WINDOW.depth());
        matrix.val[row] = axis.x * scale;
        matrix.val[row + 4] = axis.y * scale;
        matrix.val[row + 8] = axis.z * scale;
        float offset = 0.5f - axis.dot(centre.x, TALLEST / 2, centre.y) * scale;
        matrix.val[row + 12] = (float) Math.floor(offset * texels) / texels;
    }
}
