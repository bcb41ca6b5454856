package shadeverse.view.post;

import java.util.List;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;

/** The full-screen passes. Only the last runs at the screen's resolution, and it makes one lookup. */
public final class Finishing {
    private final Gpu gpu;
    private final Program gatherLights;
    private final Program blurLights;
    private final Program smooth;
    private final Program present;

    public Finishing(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        gatherLights = shaders.program("glow-gather", List.of(), List.of("world", "depth"));
        blurLights = shaders.program("glow-blur", List.of(), List.of("lights"));
        smooth = shaders.program("smooth", List.of(), List.of("world", "glow"));
        present = shaders.program("present", List.of(), List.of("finished"));
    }

    /** The glow is made first so that the smoothing draw can add it, after its own work, for one more lookup. */
    public void smoothAndGlow(Targets targets, Texture world) {
        gpu.bind(Shaders.OWN_UNIT + 1, targets.depth);
        draw(gatherLights, world, targets.lights);
        draw(blurLights, targets.lights.colour(), targets.glow);
        gpu.bind(Shaders.OWN_UNIT + 1, targets.glow.colour());
        draw(smooth, world, targets.finished);
    }

    public void present(Targets targets) {
        gpu.begin(gpu.screen(), targets.screenWidth, targets.screenHeight, Target.Start.FRESH);
        cover(present, targets.finished.colour());
    }

    private void draw(Program program, Texture from, Targets.Picture to) {
        gpu.begin(to.target(), to.width(), to.height(), Target.Start.FRESH);
        cover(program, from);
    }

    private void cover(Program program, Texture from) {
        gpu.use(program, DrawState.FULL_SCREEN);
        gpu.bind(Shaders.OWN_UNIT, from);
        gpu.drawGenerated(3);
    }
}
