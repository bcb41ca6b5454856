package shadeverse.art.props.street;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.paint.Noise;
import shadeverse.art.props.model.Finishes;
import shadeverse.art.props.model.Reach;
import shadeverse.art.scenery.Brush;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.Wires;
import shadeverse.sim.city.City;
import shadeverse.sim.city.Plot;
import shadeverse.sim.city.StreetGrid;

/** Strings of pennants from wall to wall, which give a street a ceiling to swing over and a measure of its depth. */
public final class Bunting {
    private static final float REACH = 120;
    private static final float HEIGHT = 12;
    private static final float SAG = 1.9f;
    private static final float PENNANTS_APART = 0.95f;
    private static final float STRINGS_APART = 17;
    private static final int CORD_PIECES = 6;
    private static final int[] CLOTHS = {0xF0503C, 0xFFD050, 0xFFF4E0, 0x2FC0B4, 0xF08AB0};

    private Bunting() {}

    /** Over the street to a block's south and the one to its east, where there is a block across it to tie them to. */
    public static void beside(StreetGrid.Block block, Scenery scenery) {
        Plot lots = block.lots();
        for (StreetGrid.Block other : StreetGrid.blocks()) {
            Plot across = other.lots();
            float southGap = across.minZ() - lots.maxZ();
            float eastGap = across.minX() - lots.maxX();
            boolean festive = Noise.hash((int) lots.maxX(), (int) across.maxZ()) < 0.45f;
            if (across.minX() == lots.minX() && southGap > 0 && southGap < StreetGrid.CELL) {
                boolean opening =
                        lots.contains(City.OPENING_X, lots.centreZ()) && lots.maxZ() < StreetGrid.AVENUE.centre();
                for (int i = 0; (festive || opening) && i < 2; i++) {
                    float x = lots.minX() + 5 + i * STRINGS_APART;
                    string(new Vector3(x, HEIGHT, lots.maxZ()), new Vector3(x + 3, HEIGHT, across.minZ()), scenery);
                }
            } else if (across.minZ() == lots.minZ() && eastGap > 0 && eastGap < StreetGrid.CELL) {
                for (int i = 0; festive && i < 2; i++) {
                    float z = lots.centreZ() + (i - 0.5f) * STRINGS_APART;
                    string(new Vector3(lots.maxX(), HEIGHT, z), new Vector3(across.minX(), HEIGHT, z + 3), scenery);
                }
            }
        }
    }

    private static void string(Vector3 from, Vector3 to, Scenery scenery) {
        Brush brush = scenery.part(REACH).soft(true).normal(0, 1, 0);
        int pennants = Math.round(from.dst(to) / PENNANTS_APART);
        for (int i = 0; i < pennants; i++) {
            Vector3 left = point(from, to, (i + 0.12f) / pennants);
            Vector3 right = point(from, to, (i + 0.88f) / pennants);
            Vector3 tip = left.cpy().lerp(right, 0.5f).add(0.3f * Noise.hash(i, 1), -0.8f, 0.3f * Noise.hash(i, 2));
            int last = 0;
            brush.tint(Finishes.pick(i, CLOTHS));
            for (Vector3 corner : List.of(left, right, tip)) {
                brush.retreat(left.x - corner.x, left.y - corner.y, left.z - corner.z);
                last = brush.vertex(corner.x, corner.y, corner.z, 0, 0, 1);
            }
            brush.triangle(last - 2, last - 1, last);
            brush.triangle(last, last - 1, last - 2);
        }
        Vector3[] cord = new Vector3[CORD_PIECES + 1];
        for (int i = 0; i <= CORD_PIECES; i++) {
            cord[i] = point(from, to, (float) i / CORD_PIECES);
        }
        Wires.run(scenery.part(Reach.NEAR.metres).tint(0x8A7480), 3, 0.02f, cord);
    }

    private static Vector3 point(Vector3 from, Vector3 to, float share) {
        return from.cpy().lerp(to, share).sub(0, 4 * SAG * share * (1 - share), 0);
    }
}
