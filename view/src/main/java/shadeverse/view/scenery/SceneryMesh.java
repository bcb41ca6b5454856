package shadeverse.view.scenery;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import shadeverse.art.paint.Finish;
import shadeverse.art.scenery.Part;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.view.camera.Camera;

/**
 * The scenery's vertices on the GPU, and lists of the triangles worth drawing. Parts that come into view are appended.
 * The lists are sorted afresh only when they have gone stale, so most frames upload little or nothing.
 */
final class SceneryMesh {
    /** The lists are rebuilt when they are this much longer than what is visible, or the eye has gone this far. */
    private static final float MOST_WASTE = 1.1f;

    private static final float FURTHEST_DRIFT = 12;
    private static final int PART_BITS = 18;

    final DrawList[] lists = new DrawList[Finish.ALL.size()];
    private final Part[] parts;
    final Visibility visibility;
    private final int[] sizes;
    private final boolean[] listed;
    private final int[] order;
    private final Vector3 sortedFrom = new Vector3(0, -Camera.FAR, 0);
    private int listedIndices;

    SceneryMesh(Gpu gpu, GpuBuffer vertices, Scenery scenery, float reachScale) {
        List<Part> filled = new ArrayList<>();
        for (Part part : scenery.parts) {
            if (part.indexCount() > 0) {
                filled.add(part);
            }
        }
        parts = filled.toArray(new Part[0]);
        visibility = new Visibility(parts, scenery.occluders, reachScale);
        listed = new boolean[parts.length];
        order = new int[parts.length];
        sizes = new int[parts.length];
        for (int part = 0; part < parts.length; part++) {
            sizes[part] = parts[part].indexCount();
        }
        for (int i = 0; i < lists.length; i++) {
            lists[i] = new DrawList(gpu, vertices, Finish.ALL.get(i), parts);
        }
    }

    void cull(Camera camera) {
        if (visibility.unchanged(camera)) {
            return;
        }
        IntArray visible = visibility.from(camera);
        int wanted = 0;
        int missing = 0;
        for (int i = 0; i < visible.size; i++) {
            int count = sizes[visible.items[i]];
            wanted += count;
            missing += listed[visible.items[i]] ? 0 : count;
        }
        if (listedIndices + missing > wanted * MOST_WASTE || camera.eye.dst(sortedFrom) > FURTHEST_DRIFT) {
            Arrays.fill(listed, false);
            listedIndices = 0;
            for (DrawList list : lists) {
                list.clear();
            }
            sortedFrom.set(camera.eye);
        } else if (missing == 0) {
            return;
        }
        listNearToFar(visible, camera.eye);
        for (DrawList list : lists) {
            list.upload();
        }
    }

    private void listNearToFar(IntArray visible, Vector3 eye) {
        int count = 0;
        for (int i = 0; i < visible.size; i++) {
            int part = visible.items[i];
            if (!listed[part]) {
                int metres = (int) Math.sqrt(PartTable.distanceSquared(parts[part], eye));
                order[count++] = metres << PART_BITS | part;
            }
        }
        Arrays.sort(order, 0, count);
        for (int i = 0; i < count; i++) {
            int part = order[i] & ((1 << PART_BITS) - 1);
            listed[part] = true;
            listedIndices += sizes[part];
            for (DrawList list : lists) {
                list.add(parts[part]);
            }
        }
    }
}
