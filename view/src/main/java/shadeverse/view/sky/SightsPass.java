package shadeverse.view.sky;

import java.util.List;
import shadeverse.art.sky.SightAtlas;
import shadeverse.art.sky.Sights;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.sim.weather.Lightning;
import shadeverse.view.Shaders;

/** Draws whichever of the moon, the aurora, the rainbow and lightning are out, over the sky. */
final class SightsPass {
    private final Gpu gpu;
    private final Program program;
    private final Sights sights = new Sights();
    private final Geometry geometry;
    private final Texture atlas;
    private boolean warm;

    SightsPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("sights", List.of(), List.of("atlas"));
        geometry = gpu.geometry(
                List.of(Attribute.FLOAT4, Attribute.FLOAT2),
                GpuBuffer.vertices(gpu, sights.vertices.toArray()),
                GpuBuffer.indices(gpu, sights.indices.toArray()));
        atlas = gpu.texture(Texture.Kind.PATTERN, SightAtlas.WIDTH, SightAtlas.HEIGHT, 1);
    }

    void paint() {
        SkyPass.fill(atlas, SightAtlas.paint());
    }

    void draw(Daylight light, Lightning lightning) {
        if (light.rainbow > 0) {
            draw(sights.rainbow);
        } else if (light.starry || !warm) {
            draw(light.aurora > 0 ? sights.moonAndAurora : sights.moon);
        }
        if (lightning.bolt > 0) {
            draw(sights.bolts.get((int) (lightning.shape * sights.bolts.size())));
        }
        warm = true;
    }

    private void draw(Sights.Range range) {
        gpu.use(program, DrawState.VEIL);
        gpu.bind(Shaders.OWN_UNIT, atlas);
        gpu.draw(geometry, range.first(), range.count());
    }
}
