package shadeverse.view.scenery;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntMap;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.scenery.Part;

/**
 * Parts gathered into groups of neighbours of about the same reach, and groups into districts, so that one test of a
 * whole spares its members a visit. Rows are in depth-first order: a whole, and then all that it holds.
 */
final class PartTree {
    static final int WHOLE = -1;

    /** The side of a district, and of a group. */
    private static final float[] CELLS = {192, 48};

    final List<Part> rows = new ArrayList<>();

    /** For each row, the number of its part, or {@link #WHOLE}. */
    final IntArray numbers = new IntArray();

    /** For each row, the first row after all that it holds. */
    final IntArray ends = new IntArray();

    private final Part[] parts;

    PartTree(Part[] parts) {
        this.parts = parts;
        IntArray all = new IntArray(parts.length);
        for (int part = 0; part < parts.length; part++) {
            all.add(part);
        }
        addMembers(all, 0);
    }

    private void addMembers(IntArray members, int depth) {
        if (depth == CELLS.length) {
            for (int member : members.toArray()) {
                addRow(parts[member], member);
            }
            return;
        }
        for (IntArray neighbours : byCell(members, CELLS[depth])) {
            if (neighbours.size == 1) {
                addMembers(neighbours, CELLS.length);
            } else {
                List<Part> pieces = new ArrayList<>();
                for (int member : neighbours.toArray()) {
                    pieces.add(parts[member]);
                }
                int whole = addRow(Part.enclosing(pieces), WHOLE);
                addMembers(neighbours, depth + 1);
                ends.set(whole, rows.size());
            }
        }
    }

    private int addRow(Part part, int number) {
        rows.add(part);
        numbers.add(number);
        ends.add(rows.size());
        return rows.size() - 1;
    }

    private List<IntArray> byCell(IntArray members, float cell) {
        IntMap<IntArray> byKey = new IntMap<>();
        List<IntArray> inOrder = new ArrayList<>();
        for (int member : members.toArray()) {
            int key = keyOf(parts[member], cell);
            if (!byKey.containsKey(key)) {
                byKey.put(key, new IntArray());
                inOrder.add(byKey.get(key));
            }
            byKey.get(key).add(member);
        }
        return inOrder;
    }

    /** Low things are grouped apart from tall ones, because towers hide them far more often. */
    private static int keyOf(Part part, float cell) {
        int column = MathUtils.floor((part.minX + part.maxX) / 2 / cell) & 0xFF;
        int row = MathUtils.floor((part.minZ + part.maxZ) / 2 / cell) & 0xFF;
        int kind = part.reach <= 70 ? 0 : part.reach <= 150 ? 1 : part.maxY < 20 ? 2 : 3;
        return (column << 8 | row) << 2 | kind;
    }
}
