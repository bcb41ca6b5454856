package shadeverse.view.life;

import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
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

    /** One puppet's copies, and the ones that are on stage in this frame. */
    static final class Model {
        private final int[] indices;
        private final int vertices;
        private final int copies;
        private final FloatArray onStage;
        private int listed;

        private Model(int[] indices, int vertices, int copies) {
            this.indices = indices;
            this.vertices = vertices;
            this.copies = copies;
            onStage = new FloatArray(copies * PUPPET_WORDS);
        }

        boolean full() {
            return count() == copies;
        }

        private int count() {
            return onStage.size / PUPPET_WORDS;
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

        Model add(Puppet puppet, int copies) {
            if (models.size() == MOST_MODELS) {
                throw new IllegalStateException("a troupe has more than " + MOST_MODELS + " models");
            }
            int before = words.size;
            int[] indices = wardrobe.pack(puppet, models.size(), copies, words);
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
    private final FloatArray words = new FloatArray(4 * MOST_MODELS + PUPPET_WORDS * MOST_PUPPETS);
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
        block = gpu.buffer(GpuBuffer.Kind.UNIFORMS, words.items.length);
        geometry = gpu.geometry(Wardrobe.LAYOUT, vertices, indices);
    }

    void clear() {
        puppets = 0;
        for (Model model : models) {
            model.onStage.clear();
        }
    }

    /** Returns whether there was room. A float holds each dye's 24 bits exactly. */
    boolean show(Model model, Spot spot, float scale, FloatArray dyes) {
        if (puppets == MOST_PUPPETS || model.full()) {
            return false;
        }
        puppets++;
        model.onStage.add(spot.x, spot.y, spot.z, scale);
        model.onStage.add(spot.forwardX, spot.forwardZ, spot.pitch, spot.roll);
        model.onStage.add(spot.phase, spot.effort, 0, 0);
        model.onStage.addAll(dyes);
        return true;
    }

    /** Separate from {@link #draw} so that no upload interrupts a pass. */
    void upload() {
        boolean recast = false;
        words.setSize(4 * MOST_MODELS);
        for (int i = 0; i < models.length; i++) {
            words.set(4 * i, (words.size - 4 * MOST_MODELS) / 4f);
            words.addAll(models[i].onStage);
            recast |= models[i].listed != models[i].count();
        }
        if (puppets > 0) {
            block.write(0, words.items, words.size);
        }
        if (recast) {
            relist();
        }
    }

    private void relist() {
        int[] into = list;
        int length = 0;
        for (Model model : models) {
            model.listed = model.count();
            for (int copy = 0; copy < model.listed; copy++) {
                int first = copy * model.vertices;
                for (int index : model.indices) {
                    into[length++] = first + index;
                }
            }
        }
        listLength = length;
        indices.write(0, list, length);
    }

    /** To warm the program, it draws one triangle of no size if nobody is on stage. */
    void draw(boolean warming) {
        if (listLength > 0 || warming) {
            gpu.bind(Shaders.OWN_SLOT, block);
            gpu.draw(geometry, 0, Math.max(listLength, 3));
        }
    }
}
