package shadeverse.view.scenery;

import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.paint.Finish;
import shadeverse.art.scenery.Part;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;

/** A list of the triangles with one finish, on the GPU, that can be added to or started again, and is drawn at once. */
final class DrawList {
    /** See {@link shadeverse.art.scenery.VertexStore}. */
    private static final List<Attribute> LAYOUT = List.of(
            Attribute.FLOAT3,
            Attribute.SIGNED_UNIT_BYTES,
            Attribute.SIGNED_UNIT_SHORTS,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.SIGNED_UNIT_BYTES);

    private final Gpu gpu;
    private final Finish finish;
    private final GpuBuffer indices;
    private final Geometry geometry;
    private final IntArray pending = new IntArray(1 << 14);
    private int uploaded;

    DrawList(Gpu gpu, GpuBuffer vertices, Finish finish, Part[] everything) {
        this.gpu = gpu;
        this.finish = finish;
        int mostIndices = 0;
        for (Part part : everything) {
            mostIndices += part.indexCount(finish);
        }
        indices = gpu.buffer(GpuBuffer.Kind.CHANGING_INDICES, mostIndices);
        geometry = gpu.geometry(LAYOUT, vertices, indices);
    }

    void clear() {
        uploaded = 0;
    }

    void add(Part part) {
        part.indices(finish, pending);
    }

    /** Separate from {@link #draw} so that no upload interrupts a pass. */
    void upload() {
        indices.write(uploaded, pending.items, pending.size);
        uploaded += pending.size;
        pending.clear();
    }

    void draw() {
        gpu.draw(geometry, 0, uploaded);
    }
}
