package shadeverse.view.hero;

import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Pixels;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;

/** Triangles on the device, and how many indices they take. */
record HeroGeometry(Geometry geometry, int indexCount) {
    /** Lays a mesh out as {@code skin.glsl} reads it. */
    static HeroGeometry skinned(Gpu gpu, Mesh mesh) {
        IntArray words = new IntArray();
        for (Vertex v : mesh.vertices()) {
            words.add(bits(v.position.x), bits(v.position.y), bits(v.position.z));
            words.add(bits(v.normal.x), bits(v.normal.y), bits(v.normal.z));
            words.add(Pixels.pack(v.rgb, Math.round(255 * v.glow)));
            words.add(Pixels.pack(v.skin.first() / 255f, v.skin.second() / 255f, v.skin.blend(), 0));
        }
        List<Attribute> layout =
                List.of(Attribute.FLOAT3, Attribute.FLOAT3, Attribute.UNIT_BYTES, Attribute.UNIT_BYTES);
        return of(gpu, layout, filled(gpu, GpuBuffer.Kind.VERTICES, words.toArray()), mesh.indices());
    }

    /** Separate grids of vertices, each given row by row. */
    static HeroGeometry grids(Gpu gpu, List<Attribute> layout, GpuBuffer vertices, int grids, int columns, int rows) {
        IntArray indices = new IntArray();
        for (int at = 0; at < grids * rows * columns; at++) {
            if (at % columns > 0 && at / columns % rows > 0) {
                indices.add(at, at - 1, at - columns);
                indices.add(at - 1, at - columns - 1, at - columns);
            }
        }
        return of(gpu, layout, vertices, indices.toArray());
    }

    void draw(Gpu gpu) {
        gpu.draw(geometry, 0, indexCount);
    }

    private static HeroGeometry of(Gpu gpu, List<Attribute> layout, GpuBuffer vertices, int[] indices) {
        return new HeroGeometry(
                gpu.geometry(layout, vertices, filled(gpu, GpuBuffer.Kind.INDICES, indices)), indices.length);
    }

    private static GpuBuffer filled(Gpu gpu, GpuBuffer.Kind kind, int[] words) {
        GpuBuffer buffer = gpu.buffer(kind, words.length);
        buffer.write(0, words, words.length);
        return buffer;
    }

    private static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }
}
