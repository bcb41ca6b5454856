package shadeverse.view;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import shadeverse.art.city.CityArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.Gpu;
import shadeverse.sim.city.City;
import shadeverse.view.hero.HeroPass;
import shadeverse.view.post.Finishing;
import shadeverse.view.post.Targets;
import shadeverse.view.scenery.SceneryPass;
import shadeverse.view.shadow.SunShadows;
import shadeverse.view.sky.Daylight;
import shadeverse.view.sky.SkyPass;

/** Draws the game in 3D. It keeps no copy of what it uploads: after a lost context, make and load a new one. */
public final class Renderer3d {
    private static final float ALMOST_LOADED = 0.99f;

    private final Gpu gpu;
    private final Loading loading = new Loading();
    private final Daylight daylight = new Daylight();
    private final FrameUniforms uniforms;
    private final SunShadows shadows;
    private final SkyPass sky;
    private final Finishing finishing;
    private final HeroPass heroes;
    private @Nullable SceneryPass scenery;
    private @Nullable Targets targets;

    public Renderer3d(Gpu gpu, UnaryOperator<String> resources, City city, Quality quality) {
        this.gpu = gpu;
        Shaders shaders = new Shaders(gpu, resources);
        SceneryPass.Programs surfaces = SceneryPass.Programs.from(shaders);
        uniforms = new FrameUniforms(gpu, quality);
        shadows = new SunShadows(gpu, shaders, quality.shadowMapSize);
        sky = new SkyPass(gpu, shaders);
        finishing = new Finishing(gpu, shaders);
        heroes = new HeroPass(gpu, shaders);

        Scenery made = new Scenery();
        loading.add(0.1f, sky.loading());
        loading.add(0.5f, CityArt.slices(city, made));
        loading.add(0.1f, List.of(() -> upload(made, surfaces, quality)));
    }

    private void upload(Scenery made, SceneryPass.Programs surfaces, Quality quality) {
        shadows.upload(made.casters);
        scenery = new SceneryPass(gpu, surfaces, made, quality.reach);
        loading.add(0.3f, scenery.painting(made.tiles));
    }

    /**
     * Does one short slice of loading, and returns the share done. 1 means ready. Once {@link #onlyLinking} is true,
     * call it no more than once a frame, since the browser links in the background.
     */
    public float load() {
        float done = loading.advance();
        return loading.finished() && gpu.programsLinked() ? 1 : Math.min(done, ALMOST_LOADED);
    }

    public boolean onlyLinking() {
        return loading.finished();
    }

    /** Gives the canvas's size in its own pixels, and how many world pixels to draw for each of them. */
    public void resize(int width, int height, float worldScale) {
        if (targets != null) {
            targets.free();
        }
        targets = new Targets(gpu, width, height, worldScale);
    }

    /** The passes of a frame, in order. Every frame uses every program, so the first one warms them all. */
    public void render(Shot shot) {
        if (scenery == null || targets == null) {
            throw new IllegalStateException("a frame was drawn before the renderer was loaded and sized");
        }
        shot.camera.update((float) targets.screenWidth / targets.screenHeight);
        daylight.setHour(shot.hour);
        sky.cull(scenery.cull(shot.camera));
        shadows.follow(daylight.keyDirection, shot.seconds);
        uniforms.write(shot, daylight, shadows, targets);

        scenery.draw(targets);
        scenery.light(targets);
        sky.draw(targets, daylight);
        finishing.ink(targets);
        finishing.smoothAndGlow(targets);
        finishing.present(targets);
        heroes.draw(shot.heroes, shot.wind, shot.camera, targets.depth);
    }
}
