package shadeverse.view.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntMap;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.scenery.Part;

/** Neighbouring parts of about the same reach. One test of the whole spares most of them a visit. */
final class PartGroup {
    private static final float CELL = 48;

    final Part whole;
    final int[] members;

    private PartGroup(Part[] parts, IntArray members) {
        this.members = members.toArray();
        List<Part> pieces = new ArrayList<>();
        for (int member : this.members) {
            pieces.add(parts[member]);
        }
        whole = Part.enclosing(pieces);
    }

    static PartGroup[] of(Part[] parts) {
        IntMap<IntArray> byKey = new IntMap<>();
        List<IntArray> inOrder = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            int key = keyOf(parts[i]);
            if (!byKey.containsKey(key)) {
                byKey.put(key, new IntArray());
                inOrder.add(byKey.get(key));
            }
            byKey.get(key).add(i);
        }
        PartGroup[] groups = new PartGroup[inOrder.size()];
        for (int i = 0; i < groups.length; i++) {
            groups[i] = new PartGroup(parts, inOrder.get(i));
        }
        return groups;
    }

    /** Low things are grouped apart from tall ones, because towers hide them far more often. */
    private static int keyOf(Part part) {
        int column = MathUtils.floor((part.minX + part.maxX) / 2 / CELL) & 0xFF;
        int row = MathUtils.floor((part.minZ + part.maxZ) / 2 / CELL) & 0xFF;
        int kind = part.reach <= 150 ? 0 : part.maxY < 20 ? 1 : 2;
        return (column << 8 | row) << 2 | kind;
    }
}
