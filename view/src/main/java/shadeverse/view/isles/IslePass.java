package shadeverse.view.isles;

import java.util.List;
import shadeverse.art.isles.IsleEffects;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.sim.world.Solid;
import shadeverse.view.Shaders;
import shadeverse.view.post.Targets;
import shadeverse.view.scenery.Skyline;

/**
 * Draws {@link IsleEffects} in one blended draw, when any of it is in sight. It comes after the ink, so that mist and
 * falling water veil the lines behind them.
 */
public final class IslePass {
    private static final DrawState VEIL =
            new DrawState(DrawState.Depth.IGNORE, DrawState.Cull.NONE, DrawState.Blend.KEEPING_ALPHA);

    private final Gpu gpu;
    private final Program program;
    private final Geometry geometry;
    private final int indexCount;
    private final List<Solid> extents;
    private boolean warmed;

    public IslePass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("isle-effects", List.of(), List.of("depth"));
        IsleEffects effects = new IsleEffects();
        geometry = gpu.geometry(
                List.of(Attribute.FLOAT4, Attribute.FLOAT4, Attribute.FLOAT2),
                GpuBuffer.vertices(gpu, effects.vertices.toArray()),
                GpuBuffer.indices(gpu, effects.indices.toArray()));
        indexCount = effects.indices.size;
        extents = effects.extents;
    }

    /** Draws into the current target. */
    public void draw(Targets targets, Skyline skyline, boolean underWater) {
        if (!warmed || (!underWater && inSight(skyline))) {
            warmed = true;
            gpu.use(program, VEIL);
            gpu.bind(Shaders.OWN_UNIT, targets.depth);
            gpu.draw(geometry, 0, indexCount);
        }
    }

    private boolean inSight(Skyline skyline) {
        for (int i = 0; i < extents.size(); i++) {
            Solid box = extents.get(i);
            if (skyline.shows(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ())) {
                return true;
            }
        }
        return false;
    }
}
