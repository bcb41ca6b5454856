package shadeverse.view.life;

import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.view.Shaders;

/**
 * Puppets of several models in one draw. The vertex buffer holds numbered copies of each model, the index buffer lists
 * the copies in use, and a uniform block says where each is. Instancing would take a draw for each model, and a
 * software renderer pays a draw's price for every instance.
 */
public final class Troupe {
    /** With the rows, these fill the 16 KB that every device allows a block. */
    static final int MOST_MODELS = 24;

    /** Of four words each. */
    static final int MOST_ROWS = 1000;

    /** Copies that leave the stage stay listed, with no size, until they have this many indices between them. */
    private static final int MOST_IDLE_INDICES = 1000;

    /** One puppet's copies, and the ones that are on stage in this frame. */
    public static final class Model {
        /** The rows of each copy that is on stage, for the caller of {@link #enter} to fill. */
        public final float[] onStage;

        private final int[] indices;
        private final int vertices;
        private final int copies;
        private final int rows;
        private int count;
        private int listed;

        private Model(int[] indices, int vertices, int copies, int rows) {
            this.indices = indices;
            this.vertices = vertices;
            this.copies = copies;
            this.rows = rows;
            onStage = new float[4 * copies * rows];
        }

        boolean full() {
            return count == copies;
        }
    }

    /** Gathers the models of a troupe. */
    public static final class Casting {
        private final List<Attribute> layout;
        private final List<int[]> originals = new ArrayList<>();
        private final List<Model> models = new ArrayList<>();
        private int stride;
        private int words;

        public Casting(List<Attribute> layout) {
            this.layout = layout;
            for (Attribute attribute : layout) {
                stride += attribute.words;
            }
        }

        /** The first two bytes of each vertex's last word are left for its model and its copy. */
        public Model add(IntArray vertices, int[] indices, int copies, int rowsEach) {
            if (models.size() == MOST_MODELS) {
                throw new IllegalStateException("a troupe has more than " + MOST_MODELS + " models");
            }
            int[] shifted = new int[indices.length];
            for (int i = 0; i < indices.length; i++) {
                shifted[i] = indices[i] + words / stride;
            }
            originals.add(vertices.toArray());
            words += copies * vertices.size;
            Model model = new Model(shifted, vertices.size / stride, copies, rowsEach);
            models.add(model);
            return model;
        }

        /** One at a time, since all the copies together would be megabytes of garbage. */
        private void writeCopies(GpuBuffer buffer) {
            int at = 0;
            for (int model = 0; model < models.size(); model++) {
                int[] vertices = originals.get(model);
                for (int copy = 0; copy < models.get(model).copies; copy++) {
                    for (int last = stride - 1; last < vertices.length; last += stride) {
                        vertices[last] = (vertices[last] & ~0xFFFF) | model | copy << 8;
                    }
                    buffer.write(at, vertices, vertices.length);
                    at += vertices.length;
                }
            }
        }
    }

    private final Gpu gpu;
    private final Model[] models;
    private final GpuBuffer indices;
    private final GpuBuffer block;
    private final Geometry geometry;
    private final int[] list;
    private final float[] words = new float[4 * (MOST_MODELS + MOST_ROWS)];
    private int rows;
    private int listLength;

    public Troupe(Gpu gpu, Casting casting) {
        this.gpu = gpu;
        models = casting.models.toArray(new Model[0]);
        int mostIndices = 0;
        for (Model model : models) {
            mostIndices += model.copies * model.indices.length;
        }
        list = new int[mostIndices];
        GpuBuffer vertices = gpu.buffer(GpuBuffer.Kind.VERTICES, casting.words);
        casting.writeCopies(vertices);
        indices = gpu.buffer(GpuBuffer.Kind.CHANGING_INDICES, mostIndices);
        block = gpu.buffer(GpuBuffer.Kind.UNIFORMS, words.length);
        geometry = gpu.geometry(casting.layout, vertices, indices);
    }

    public void clear() {
        rows = 0;
        for (Model model : models) {
            model.count = 0;
        }
    }

    /** Puts one more copy on stage. Returns where its rows start in {@link Model#onStage}, or -1 if there is no room. */
    public int enter(Model model) {
        if (rows + model.rows > MOST_ROWS || model.full()) {
            return -1;
        }
        rows += model.rows;
        return 4 * model.rows * model.count++;
    }

    /** Separate from {@link #draw} so that no upload interrupts a pass. */
    public void upload() {
        if (rows == 0) {
            return;
        }
        int length = 4 * MOST_MODELS;
        int idle = 0;
        for (int i = 0; i < models.length; i++) {
            Model model = models[i];
            words[4 * i] = (length - 4 * MOST_MODELS) / 4f;
            words[4 * i + 1] = model.count;
            words[4 * i + 2] = model.rows;
            System.arraycopy(model.onStage, 0, words, length, 4 * model.count * model.rows);
            length += 4 * model.count * model.rows;
            idle += Math.max(0, model.listed - model.count) * model.indices.length;
        }
        block.write(0, words, length);
        list(idle > MOST_IDLE_INDICES);
    }

    /** Adds the copies that have come on stage to the end of the index buffer, or starts it afresh. */
    private void list(boolean afresh) {
        int[] into = list;
        int length = 0;
        for (Model model : models) {
            for (model.listed = afresh ? 0 : model.listed; model.listed < model.count; model.listed++) {
                int first = model.listed * model.vertices;
                for (int index : model.indices) {
                    into[length++] = first + index;
                }
            }
        }
        int start = afresh ? 0 : listLength;
        indices.write(start, into, length);
        listLength = start + length;
    }

    /** To warm the program, it draws one triangle of no size if nobody is on stage. */
    public void draw(boolean warming) {
        if (rows > 0 || warming) {
            gpu.bind(Shaders.OWN_SLOT, block);
            gpu.draw(geometry, 0, Math.max(listLength, 3));
        }
    }
}
