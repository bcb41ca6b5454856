package shadeverse.view.sky;

import java.util.List;
import shadeverse.art.sky.CloudBank;
import shadeverse.art.sky.CloudSheet;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.sim.weather.Lightning;
import shadeverse.view.Shaders;
import shadeverse.view.post.Targets;
import shadeverse.view.scenery.Skyline;

/** Fills in the sky, after the scenery, so that it shades only the pixels that are left. */
public final class SkyPass {
    private static final DrawState BEHIND_EVERYTHING =
            new DrawState(DrawState.Depth.TEST, DrawState.Cull.NONE, DrawState.Blend.NONE);
    private static final DrawState OVER_THE_SKY =
            new DrawState(DrawState.Depth.TEST, DrawState.Cull.NONE, DrawState.Blend.PREMULTIPLIED);
    private static final int STARS = 700;

    private final Gpu gpu;
    private final Program sky;
    private final Program heavens;
    private final SightsPass sights;
    private final Dome dome;
    private final Texture sheet;
    private final Texture bank;

    public SkyPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        sky = shaders.program("sky", List.of(), List.of("cloudBank"));
        heavens = shaders.program("heavens", List.of(), List.of());
        sights = new SightsPass(gpu, shaders);
        dome = new Dome(gpu);
        sheet = gpu.texture(Texture.Kind.PATTERN, CloudSheet.PIXELS, CloudSheet.PIXELS, 1);
        bank = gpu.texture(Texture.Kind.PATTERN, CloudBank.WIDTH, CloudBank.HEIGHT, 1);
        gpu.bind(Shaders.CLOUD_UNIT, sheet);
    }

    /** The slices of work to do before the first draw. */
    public List<Runnable> loading() {
        return List.of(() -> fill(sheet, CloudSheet.paint()), () -> fill(bank, CloudBank.paint()), sights::paint);
    }

    static void fill(Texture texture, int[] pixels) {
        texture.write(0, pixels);
        texture.buildMipmaps();
    }

    public void cull(Skyline skyline) {
        dome.cull(skyline);
    }

    public void draw(Targets targets, Daylight light, Lightning lightning) {
        gpu.begin(targets.worldWithDepth, targets.width, targets.height, Target.Start.KEEP);
        gpu.bind(Shaders.OWN_UNIT, bank);
        gpu.use(sky, BEHIND_EVERYTHING);
        dome.draw();
        gpu.use(heavens, OVER_THE_SKY);
        gpu.drawGenerated(6 * (light.starry ? 2 + STARS : 1));
        sights.draw(light, lightning);
    }
}
