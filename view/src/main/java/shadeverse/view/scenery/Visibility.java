package shadeverse.view.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.scenery.Part;
import shadeverse.sim.world.Solid;
import shadeverse.view.camera.Camera;

/** Finds the parts that a camera may see: within their reach, facing it, in its frustum and not behind a tower. */
final class Visibility {
    private static final float SAME_METRES = 0.002f;
    private static final float SAME_SLOPE = 0.0002f;

    float reachScale;
    final Skyline skyline;
    private final Part[] parts;
    private final PartTable table;
    private final int[] numbers;
    private final int[] ends;

    /** For each row, whether its part has conditions of its own. Few do. */
    private final boolean[] particular;

    private final Frustum frustum = new Frustum();
    private final IntArray visible;
    private final Camera asked = new Camera();
    private float askedReach;

    Visibility(Part[] parts, List<Solid> occluders, float reachScale) {
        this.parts = parts;
        this.reachScale = reachScale;
        PartTree tree = new PartTree(parts);
        table = new PartTable(tree.rows);
        numbers = tree.numbers.toArray();
        ends = tree.ends.toArray();
        particular = new boolean[ends.length];
        for (int row = 0; row < ends.length; row++) {
            particular[row] = tree.rows.get(row).standsInFor != null || tree.rows.get(row).unseenFrom != null;
        }
        skyline = new Skyline(occluders);
        visible = new IntArray(parts.length);
    }

    /** Whether the last answer still holds, to far less than a pixel. */
    boolean unchanged(Camera camera) {
        return reachScale == askedReach
                && camera.eye.epsilonEquals(asked.eye, SAME_METRES)
                && camera.forward.epsilonEquals(asked.forward, SAME_SLOPE)
                && camera.up.epsilonEquals(asked.up, SAME_SLOPE)
                && MathUtils.isEqual(camera.halfWidth, asked.halfWidth, SAME_SLOPE)
                && MathUtils.isEqual(camera.halfHeight, asked.halfHeight, SAME_SLOPE);
    }

    /** The numbers of the parts, in an array that the next call reuses. */
    IntArray from(Camera camera) {
        askedReach = reachScale;
        asked.eye.set(camera.eye);
        asked.forward.set(camera.forward);
        asked.up.set(camera.up);
        asked.halfWidth = camera.halfWidth;
        asked.halfHeight = camera.halfHeight;
        frustum.set(camera);
        skyline.look(camera.eye, frustum);
        visible.clear();
        for (int row = 0; row < ends.length; ) {
            if (table.shows(row, camera.eye, reachScale, skyline)) {
                if (numbers[row] != PartTree.WHOLE && (!particular[row] || wanted(parts[numbers[row]], camera.eye))) {
                    visible.add(numbers[row]);
                }
                row++;
            } else {
                row = ends[row];
            }
        }
        return visible;
    }

    private boolean wanted(Part part, Vector3 eye) {
        return (part.standsInFor == null || !inReach(part.standsInFor, eye))
                && (part.unseenFrom == null || !part.unseenFrom.contains(eye.x, eye.z));
    }

    private boolean inReach(Part part, Vector3 eye) {
        float reach = part.reach * reachScale;
        return PartTable.distanceSquared(part, eye) < reach * reach;
    }
}
