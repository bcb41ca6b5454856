package shadeverse.view.effects;

import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.scenery.Sight;

/** Draws all effects with one program, in at most two draws: the soft ones into the world, the sharp ones on the screen. */
public final class EffectsPass {
    private static final DrawState SOFT =
            new DrawState(DrawState.Depth.IGNORE, DrawState.Cull.NONE, DrawState.Blend.KEEPING_ALPHA);

    private final Gpu gpu;
    private final Program program;
    private final Geometry quads;
    private final Texture sheet;
    private final GpuBuffer softBlock;
    private final GpuBuffer sharpBlock;
    private final Effects effects = new Effects();
    private boolean warmed;

    public EffectsPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("effects", List.of("Records"), List.of("depth", "sheet"));
        quads = quads(gpu);
        sheet = gpu.texture(Texture.Kind.PICTURE, Sheet.COLUMNS * Sheet.CELL, Sheet.ROWS * Sheet.CELL, 1);
        softBlock = gpu.buffer(GpuBuffer.Kind.UNIFORMS, Records.MOST * Records.FLOATS);
        sharpBlock = gpu.buffer(GpuBuffer.Kind.UNIFORMS, Records.MOST * Records.FLOATS);
    }

    /** A quad for each slot of a ring, listed twice over so that one draw can run on round it. */
    private static Geometry quads(Gpu gpu) {
        FloatArray corners = new FloatArray();
        IntArray indices = new IntArray();
        for (int corner = 0; corner < 4 * Records.MOST; corner++) {
            corners.add((corner & 1) * 2 - 1, (corner & 2) - 1, corner >> 2);
        }
        for (int quad = 0; quad < 2 * Records.MOST; quad++) {
            int first = 4 * (quad % Records.MOST);
            indices.addAll(first, first + 1, first + 2, first + 1, first + 2, first + 3);
        }
        return gpu.geometry(
                List.of(Attribute.FLOAT3),
                GpuBuffer.vertices(gpu, corners.toArray()),
                GpuBuffer.indices(gpu, indices.toArray()));
    }

    /** The slices of work to do before the first draw. */
    public List<Runnable> loading() {
        Sheet painted = new Sheet();
        List<Runnable> slices = new ArrayList<>();
        for (Cell cell : Cell.values()) {
            slices.add(() -> painted.paint(cell));
        }
        slices.add(() -> sheet.write(0, painted.pixels));
        return slices;
    }

    /** Call it after the robots have been posed. */
    public void prepare(Shot shot, Sight sight, RobotFigure[] robots) {
        effects.follow(shot, sight, robots);
        effects.layers.soft.upload(softBlock);
        effects.layers.sharp.upload(sharpBlock);
    }

    /** Draws into the current target, which is the lit world. */
    public void drawSoft(Texture worldDepth) {
        draw(effects.layers.soft, softBlock, SOFT, worldDepth);
    }

    /** Draws on the screen, whose depth buffer holds the heroes. It is the last draw of a frame. */
    public void drawSharp(Texture worldDepth) {
        draw(effects.layers.sharp, sharpBlock, DrawState.VEIL, worldDepth);
        warmed = true;
    }

    private void draw(Records records, GpuBuffer block, DrawState state, Texture worldDepth) {
        if (records.count() > 0 || !warmed) {
            gpu.use(program, state);
            gpu.bind(Shaders.OWN_SLOT, block);
            gpu.bind(Shaders.OWN_UNIT, worldDepth);
            gpu.bind(Shaders.OWN_UNIT + 1, sheet);
            gpu.draw(quads, 6 * records.first(), 6 * Math.max(1, records.count()));
        }
    }
}
