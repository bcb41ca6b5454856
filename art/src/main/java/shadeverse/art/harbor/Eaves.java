package shadeverse.art.harbor;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.city.Boxes;
import shadeverse.art.city.Wall;
import shadeverse.art.paint.Pixels;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.Side;

/**
 * Tiled roofs that sweep up at their corners, with a line of light along the lip and a lit soffit.
 *
 * @param jut how far they stand out from the wall
 */
record Eaves(int glaze, int light, float jut) {
    private static final int UPLIGHT = 0xFF8438;

    /** Eaves that jut further than this belong to a landmark, and are floodlit from below. */
    private static final float GRAND = 4;

    private static final float PITCH = 0.55f;

    /** How far a corner lifts, in juts. */
    private static final float LIFT = 0.52f;

    /** Where the lip bends, from a corner inward: the distance in juts, then the share of the lift. */
    private static final float[] SWEEP = {0, 1, 1.1f, 0.25f, 2.6f, 0};

    /** Skirts one wall, from a height where the tiles meet it. A corner that is not mitred is left straight. */
    void along(Brush brush, Wall wall, Wall.End left, Wall.End right, float top) {
        wall.sinking(brush, 1.1f * jut);
        List<Vector2> lip = new ArrayList<>();
        float scale = Math.min(jut, (wall.length() + 2 * jut) / 5.4f);
        for (int at = 0; at < (left.mitred() ? SWEEP.length : 1); at += 2) {
            lip.add(left.mitred() ? new Vector2(SWEEP[at] * scale - jut, SWEEP[at + 1]) : new Vector2(0, 0));
        }
        for (int at = right.mitred() ? SWEEP.length - 2 : 0; at >= 0; at -= 2) {
            float end = wall.length();
            lip.add(right.mitred() ? new Vector2(end + jut - SWEEP[at] * scale, SWEEP[at + 1]) : new Vector2(end, 0));
        }
        float edge = top - PITCH * jut;
        float fascia = 0.1f + 0.06f * jut;
        wall.face(brush.tile(TowerTiles.ROOF).tint(glaze).trim(light), 0, 0.87f, 0.49f);
        strip(brush, wall, lip, edge, false, top, true);
        wall.face(brush.glowing(light, 0.9f), 0, 0, 1);
        strip(brush, wall, lip, edge - fascia, false, edge, false);
        wall.face(
                brush.tile(TowerTiles.RAFTERS)
                        .tint(TowerArt.VERMILION)
                        .trim(Pixels.shade(UPLIGHT, jut > GRAND ? 1 : 0.62f)),
                0,
                -1,
                0);
        strip(brush, wall, lip, edge - fascia - 0.15f * jut, true, edge - fascia, false);
        brush.retreat(0, 0, 0);
    }

    void round(Brush brush, Plot plot, float top) {
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            along(brush, wall, new Wall.End(0, true), new Wall.End(wall.length(), true), top);
        }
    }

    /** One slope hidden just inside the eaves, which keeps their silhouette once they have sunk away. */
    void outline(Brush brush, Plot plot, float top) {
        Boxes.collar(brush.glowing(glaze, 0.25f), plot, top - 0.1f, 0, 0.85f * jut, -0.85f * PITCH * jut, 0, 0);
    }

    /** The roof over a whole plot, from the height where its eaves meet the wall. */
    void hip(Brush brush, Plot plot, float foot, float ridge) {
        float half = Math.min(plot.width(), plot.depth()) / 2;
        brush.tile(TowerTiles.ROOF).tint(glaze).trim(light);
        float rows = Math.max(1, Math.round(half / 2));
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            float end = wall.length();
            float width = TowerTiles.ROOF.width();
            wall.face(brush, 0, 0.8f, 0.6f)
                    .quad(
                            wall.vertex(brush, 0, foot, 0, 0, 0, 0.85f),
                            wall.vertex(brush, end, foot, 0, end / width, 0, 0.85f),
                            wall.vertex(brush, end - half, ridge, -half, (end - half) / width, rows, 1),
                            wall.vertex(brush, half, ridge, -half, half / width, rows, 1));
        }
    }

    /** The ribs down a hipped roof's four corners, out to the tips of its eaves. */
    void ribs(Brush brush, Plot plot, float foot, float ridge) {
        float half = Math.min(plot.width(), plot.depth()) / 2;
        brush.glowing(light, 0.7f);
        for (Side side : Side.ALL) {
            Wall wall = Wall.of(plot, side);
            Vector3 peak = new Vector3(wall.x(half, -half), ridge, wall.z(half, -half));
            Vector3 corner = new Vector3(wall.leftX(), foot, wall.leftZ());
            Vector3 tip = new Vector3(wall.x(-jut, jut), foot + (LIFT - PITCH) * jut, wall.z(-jut, jut));
            Wires.run(brush, 3, 0.05f * jut, peak, corner, tip);
        }
    }

    /** Joins two lines, each of which follows either the wall or the lip. */
    private void strip(
            Brush brush, Wall wall, List<Vector2> lip, float low, boolean lowOnWall, float high, boolean highOnWall) {
        for (int i = 0; i < lip.size(); i++) {
            point(brush, wall, lip.get(i), low, lowOnWall, 0);
            int upper = point(brush, wall, lip.get(i), high, highOnWall, 1);
            if (i > 0) {
                brush.quad(upper - 3, upper - 1, upper, upper - 2);
            }
        }
    }

    private int point(Brush brush, Wall wall, Vector2 onLip, float y, boolean onWall, float v) {
        float s = onWall ? MathUtils.clamp(onLip.x, 0, wall.length()) : onLip.x;
        float u = s / TowerTiles.ROOF.width();
        return onWall
                ? wall.vertex(brush, s, y, 0, u, v, 0.7f)
                : wall.vertex(brush, s, y + onLip.y * LIFT * jut, jut, u, v, 1);
    }
}
