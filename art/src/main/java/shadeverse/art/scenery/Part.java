package shadeverse.art.scenery;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.paint.Finish;
import shadeverse.sim.city.Plot;

/** Triangles that are drawn or skipped together. */
public final class Part {
    /** The reach of a part that is drawn at any distance. */
    public static final float ALWAYS = 100_000;

    /** The distance by which the part has shrunk away, and past which it is not drawn. At most 2,000 m, or ALWAYS. */
    public final float reach;

    /** If not null, the part can only be seen from this side of its box. */
    public final @Nullable Vector3 facing;

    /** If not null, this part is a cheaper likeness of that one, and is drawn only where that one is out of reach. */
    public @Nullable Part standsInFor;

    /** If not null, the part is not drawn for an eye that is over this plot. */
    public @Nullable Plot unseenFrom;

    private final @Nullable Corners[] corners = new Corners[Finish.ALL.size()];
    private int indexCount;

    public float minX = Float.MAX_VALUE;
    public float minY = Float.MAX_VALUE;
    public float minZ = Float.MAX_VALUE;
    public float maxX = -Float.MAX_VALUE;
    public float maxY = -Float.MAX_VALUE;
    public float maxZ = -Float.MAX_VALUE;

    Part(float reach, @Nullable Vector3 facing) {
        this.reach = reach;
        this.facing = facing;
    }

    /** Adds the corners of the triangles with one finish to a list, and returns it. */
    public IntArray indices(Finish finish, IntArray list) {
        Corners own = corners[slot(finish)];
        if (own != null) {
            own.appendTo(list);
        }
        return list;
    }

    public int indexCount(Finish finish) {
        Corners own = corners[slot(finish)];
        return own == null ? 0 : own.count();
    }

    void add(Finish finish, int corner) {
        Corners own = corners[slot(finish)];
        if (own == null) {
            own = new Corners();
            corners[slot(finish)] = own;
        }
        own.add(corner);
        indexCount++;
    }

    @SuppressWarnings("EnumOrdinal") // Read for every visible part, so an array and not a map.
    private static int slot(Finish finish) {
        return finish.ordinal();
    }

    /** A part with no triangles, which is in view and in reach whenever any of these is. */
    public static Part enclosing(List<Part> parts) {
        float furthest = 0;
        for (Part part : parts) {
            furthest = Math.max(furthest, part.reach);
        }
        Part whole = new Part(furthest, null);
        for (Part part : parts) {
            whole.include(part.minX, part.minY, part.minZ);
            whole.include(part.maxX, part.maxY, part.maxZ);
        }
        return whole;
    }

    public int indexCount() {
        return indexCount;
    }

    void include(float x, float y, float z) {
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        minZ = Math.min(minZ, z);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
        maxZ = Math.max(maxZ, z);
    }
}
