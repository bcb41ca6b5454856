package shadeverse.view.life;

import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.puppet.Puppet;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.sim.life.Spot;
import shadeverse.view.Shaders;

/**
 * Puppets of several models in one draw. The vertex buffer holds numbered copies of each model, the index buffer lists
 * the copies in use, and a uniform block says where each is. Instancing would take a draw for each model, and a
 * software renderer pays a draw's price for every instance.
 */
final class Troupe {
    /** With the puppets, these fill the 16 KB that every device allows a block. */
    static final int MOST_MODELS = 24;

    static final int MOST_PUPPETS = 250;

    private static final int PUPPET_WORDS = 16;
    /** Copies that leave the stage stay listed, with no size, until they have this many indices between them. */
    private static final int MOST_IDLE_INDICES = 1000;

    /** One puppet's copies, and the ones that are on stage in this frame. */
    static final class Model {
        private final int[] indices;
        private final int vertices;
        private final int copies;
        private final float[] onStage;
        private int count;
        private int listed;

        private Model(int[] indices, int vertices, int copies) {
            this.indices = indices;
            this.vertices = vertices;
            this.copies = copies;
            onStage = new float[copies * PUPPET_WORDS];
        }

        boolean full() {
            return count == copies;
        }
    }

    /** Gathers the models of a troupe. */
    static final class Casting {
        private final Wardrobe wardrobe;
        private final IntArray words = new IntArray();
        private final List<Model> models = new ArrayList<>();

        Casting(Wardrobe wardrobe) {
            this.wardrobe = wardrobe;
        }

        /** A near version names the far one that it settles onto. */
        Model add(Puppet puppet, @Nullable Puppet far, int copies) {
            if (models.size() == MOST_MODELS) {
                throw new IllegalStateException("a troupe has more than " + MOST_MODELS + " models");
            }
            int before = words.size;
            int[] indices = wardrobe.pack(puppet, far, models.size(), copies, words);
            Model model = new Model(indices, (words.size - before) / (copies * Wardrobe.WORDS_PER_VERTEX), copies);
            models.add(model);
            return model;
        }
    }

    private final Gpu gpu;
    private final Model[] models;
    private final GpuBuffer indices;
    private final GpuBuffer block;
    private final Geometry geometry;
    private final int[] list;
    private final float[] words = new float[4 * MOST_MODELS + PUPPET_WORDS * MOST_PUPPETS];
    private int puppets;
    private int listLength;

    Troupe(Gpu gpu, Casting casting) {
        this.gpu = gpu;
        models = casting.models.toArray(new Model[0]);
        int mostIndices = 0;
        for (Model model : models) {
            mostIndices += model.copies * model.indices.length;
        }
        list = new int[mostIndices];
        GpuBuffer vertices = gpu.buffer(GpuBuffer.Kind.VERTICES, casting.words.size);
        vertices.write(0, casting.words.items, casting.words.size);
        indices = gpu.buffer(GpuBuffer.Kind.CHANGING_INDICES, mostIndices);
        block = gpu.buffer(GpuBuffer.Kind.UNIFORMS, words.length);
        geometry = gpu.geometry(Wardrobe.LAYOUT, vertices, indices);
    }

    void clear() {
        puppets = 0;
        for (Model model : models) {
            model.count = 0;
        }
    }

    /** Returns whether there was room. A float holds each dye's 24 bits exactly. */
    boolean show(Model model, Spot spot, float scale, float settled, float[] dyes) {
        if (puppets == MOST_PUPPETS || model.full()) {
            return false;
        }
        puppets++;
        float[] row = model.onStage;
        int at = PUPPET_WORDS * model.count++;
        row[at] = spot.x;
        row[at + 1] = spot.y;
        row[at + 2] = spot.z;
        row[at + 3] = scale;
        row[at + 4] = spot.forwardX;
        row[at + 5] = spot.forwardZ;
        row[at + 6] = spot.pitch;
        row[at + 7] = spot.roll;
        row[at + 8] = spot.phase;
        row[at + 9] = spot.effort;
        row[at + 10] = settled;
        for (int dye = 0; dye < dyes.length; dye++) {
            row[at + 12 + dye] = dyes[dye];
        }
        return true;
    }

    /** Separate from {@link #draw} so that no upload interrupts a pass. */
    void upload() {
        if (puppets == 0) {
            return;
        }
        int length = 4 * MOST_MODELS;
        int idle = 0;
        for (int i = 0; i < models.length; i++) {
            Model model = models[i];
            words[4 * i] = (length - 4 * MOST_MODELS) / 4f;
            words[4 * i + 1] = model.count;
            System.arraycopy(model.onStage, 0, words, length, model.count * PUPPET_WORDS);
            length += model.count * PUPPET_WORDS;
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
    void draw(boolean warming) {
        if (puppets > 0 || warming) {
            gpu.bind(Shaders.OWN_SLOT, block);
            gpu.draw(geometry, 0, Math.max(listLength, 3));
        }
    }
}
