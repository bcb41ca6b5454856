package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.IntArray;
import java.util.List;
import shadeverse.art.hero.SuitPrint;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Skin;
import shadeverse.art.kit.Vertex;
import shadeverse.art.paint.Pixels;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;

/** Triangles on the device, and how many indices they take. */
record HeroGeometry(Geometry geometry, GpuBuffer vertices, int indexCount) {
    /** As {@code hero-costume.glsl} reads it: position, normal and view of the print, bones, colour, place on the print. */
    static final List<Attribute> COSTUME = List.of(
            Attribute.FLOAT3,
            Attribute.SIGNED_UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.UNIT_BYTES,
            Attribute.SIGNED_UNIT_SHORTS);

    static final int COSTUME_WORDS = 7;

    /** The bones of a vertex that is already where it belongs. */
    static final int UNMOVED = bones(pair(Skin.rigid(Bone.COUNT)), 0);

    static HeroGeometry skinned(Gpu gpu, Mesh mesh) {
        return of(gpu, COSTUME, filled(gpu, GpuBuffer.Kind.VERTICES, words(mesh)), mesh.indices());
    }

    /** Takes the same mesh again, in other colours. */
    void repaint(Mesh mesh) {
        int[] words = words(mesh);
        vertices.write(0, words, words.length);
    }

    private static int[] words(Mesh mesh) {
        int[] words = new int[mesh.vertices().size() * COSTUME_WORDS];
        int at = 0;
        for (Vertex v : mesh.vertices()) {
            place(words, at, v.position, v.normal, v.normal.z);
            words[at + 5] = Pixels.pack(v.rgb, Math.round(255 * v.glow));
            words[at + 4] = bones(pair(v.skin), v.skin.blend());
            words[at + 6] = printed(Math.abs(v.position.x), v.position.y);
            at += COSTUME_WORDS;
        }
        return words;
    }

    /** Writes four words: a position, then a normal and a fourth number as signed bytes, with room for a stretched bone. */
    static void place(int[] words, int at, Vector3 position, Vector3 normal, float fourth) {
        words[at] = Float.floatToRawIntBits(position.x);
        words[at + 1] = Float.floatToRawIntBits(position.y);
        words[at + 2] = Float.floatToRawIntBits(position.z);
        words[at + 3] = direction(normal.x, normal.y, normal.z, fourth);
    }

    static int direction(float x, float y, float z, float fourth) {
        return signed(x) | signed(y) << 8 | signed(z) << 16 | signed(fourth) << 24;
    }

    static int pair(Skin skin) {
        return skin.first() | skin.second() << 8;
    }

    static int bones(int pair, float blend) {
        return pair | (int) (255 * blend + 0.5f) << 16;
    }

    /** The texture coordinates of a point of the print, given in metres. */
    static int printed(float x, float y) {
        float scale = Short.MAX_VALUE * SuitPrint.PIXELS_PER_METRE;
        return (int) (scale * (x + SuitPrint.MARGIN) / SuitPrint.WIDTH) | (int) (scale * y / SuitPrint.HEIGHT) << 16;
    }

    /** Separate grids of vertices, each given row by row. */
    static HeroGeometry grids(Gpu gpu, List<Attribute> layout, GpuBuffer vertices, int grids, int columns, int rows) {
        return of(gpu, layout, vertices, gridIndices(grids, columns, rows));
    }

    static int[] gridIndices(int grids, int columns, int rows) {
        IntArray indices = new IntArray();
        for (int at = 0; at < grids * rows * columns; at++) {
            if (at % columns > 0 && at / columns % rows > 0) {
                indices.add(at, at - 1, at - columns);
                indices.add(at - 1, at - columns - 1, at - columns);
            }
        }
        return indices.toArray();
    }

    void draw(Gpu gpu) {
        gpu.draw(geometry, 0, indexCount);
    }

    private static HeroGeometry of(Gpu gpu, List<Attribute> layout, GpuBuffer vertices, int[] indices) {
        return new HeroGeometry(
                gpu.geometry(layout, vertices, filled(gpu, GpuBuffer.Kind.INDICES, indices)), vertices, indices.length);
    }

    private static GpuBuffer filled(Gpu gpu, GpuBuffer.Kind kind, int[] words) {
        GpuBuffer buffer = gpu.buffer(kind, words.length);
        buffer.write(0, words, words.length);
        return buffer;
    }

    private static int signed(float value) {
        return (int) (110 * value) & 0xFF;
    }
}
