package shadeverse.view.sky;

import java.util.List;
import shadeverse.art.sky.CloudBank;
import shadeverse.art.sky.CloudSheet;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;

/** Fills in the sky and the open sea, after the scenery, so that it shades only the pixels that are left. */
public final class SkyPass {
    private static final DrawState BEHIND_EVERYTHING =
            new DrawState(DrawState.Depth.TEST, DrawState.Cull.NONE, DrawState.Blend.NONE);

    private final Gpu gpu;
    private final Program program;
    private final Texture sheet;
    private final Texture bank;

    public SkyPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("sky", List.of(), List.of("cloudSheet", "cloudBank"));
        sheet = gpu.texture(Texture.Kind.PATTERN, CloudSheet.PIXELS, CloudSheet.PIXELS, 1);
        bank = gpu.texture(Texture.Kind.PATTERN, CloudBank.WIDTH, CloudBank.HEIGHT, 1);
    }

    /** The slices of work to do before the first draw. */
    public List<Runnable> loading() {
        return List.of(() -> fill(sheet, CloudSheet.paint()), () -> fill(bank, CloudBank.paint()));
    }

    private static void fill(Texture texture, int[] pixels) {
        texture.write(0, pixels);
        texture.buildMipmaps();
    }

    public void draw() {
        gpu.use(program, BEHIND_EVERYTHING);
        gpu.bind(Shaders.OWN_UNIT, sheet);
        gpu.bind(Shaders.OWN_UNIT + 1, bank);
        gpu.drawGenerated(3);
    }
}
