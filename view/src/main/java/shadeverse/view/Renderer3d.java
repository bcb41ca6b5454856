package shadeverse.view;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import shadeverse.art.realm.RealmArt;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.Gpu;
import shadeverse.sim.realm.Realm;
import shadeverse.view.effects.EffectsPass;
import shadeverse.view.hero.HeroPass;
import shadeverse.view.isles.IslePass;
import shadeverse.view.life.LifePass;
import shadeverse.view.meadow.MeadowPass;
import shadeverse.view.post.Finishing;
import shadeverse.view.post.Targets;
import shadeverse.view.robots.RobotPass;
import shadeverse.view.scenery.SceneryPass;
import shadeverse.view.scenery.Skyline;
import shadeverse.view.shadow.SunShadows;
import shadeverse.view.sky.Daylight;
import shadeverse.view.sky.RainPass;
import shadeverse.view.sky.SkyPass;
import shadeverse.view.water.WaterPass;

/** Draws the game in 3D. It keeps no copy of what it uploads: after a lost context, make and load a new one. */
public final class Renderer3d {
    private static final float ALMOST_LOADED = 0.99f;

    private final Gpu gpu;
    private final Loading loading = new Loading();
    private final Daylight daylight = new Daylight();
    private final SceneryPass scenery;
    private final FrameUniforms uniforms;
    private final SunShadows shadows;
    private final MeadowPass meadows;
    private final SkyPass sky;
    private final WaterPass water;
    private final RainPass rain;
    private final IslePass isles;
    private final EffectsPass effects;
    private final Finishing finishing;
    private final HeroPass heroes;
    private final LifePass life;
    private final RobotPass robots;
    private @Nullable Targets targets;

    public Renderer3d(Gpu gpu, UnaryOperator<String> resources, Realm realm, Quality quality) {
        this.gpu = gpu;
        Shaders shaders = new Shaders(gpu, resources, quality);
        scenery = new SceneryPass(gpu, shaders, quality);
        uniforms = new FrameUniforms(gpu);
        shadows = new SunShadows(gpu, shaders, quality.shadowMapSize);
        meadows = new MeadowPass(gpu, shaders);
        sky = new SkyPass(gpu, shaders);
        water = new WaterPass(gpu, shaders, realm);
        rain = new RainPass(gpu, shaders);
        life = new LifePass(gpu, shaders);
        robots = new RobotPass(gpu, shaders);
        isles = new IslePass(gpu, shaders);
        effects = new EffectsPass(gpu, shaders);
        finishing = new Finishing(gpu, shaders);
        heroes = new HeroPass(gpu, shaders, realm.terrain());

        Scenery made = scenery.newScenery();
        loading.add(0.05f, sky.loading());
        loading.add(0.04f, water.loading());
        loading.add(0.01f, effects.loading());
        loading.add(0.05f, life.loading(realm));
        loading.add(0.02f, robots.loading());
        loading.add(0.43f, RealmArt.slices(realm, made));
        loading.add(0.1f, List.of(() -> upload(made)));
    }

    private void upload(Scenery made) {
        shadows.upload(made.casters);
        loading.add(0.27f, scenery.adopt(made));
        loading.add(0.03f, meadows.sowing(made));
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

    /** Gives the canvas's size in its own pixels, and the most world pixels to draw for each of them. */
    public void resize(int width, int height, float worldScale) {
        if (targets != null) {
            targets.free();
        }
        targets = new Targets(gpu, width, height, worldScale);
    }

    /** Moves everything on to a frame and draws none of it, as when an export skips ahead. */
    public void rehearse(Shot shot) {
        prepare(shot, sized());
    }

    private Targets sized() {
        if (targets == null) {
            throw new IllegalStateException("a frame was drawn before the renderer was sized");
        }
        return targets;
    }

    private Skyline prepare(Shot shot, Targets targets) {
        shot.camera.update((float) targets.screenWidth / targets.screenHeight);
        targets.scale(shot.worldScale);
        shadows.resize(shot.quality.shadowMapSize);
        daylight.set(shot.hour, shot.weather, shot.lightning.flash);
        rain.follow(shot);
        Skyline skyline = scenery.cull(shot.camera, shot.quality.reach);
        sky.cull(skyline);
        meadows.prepare(shot.camera.eye, skyline, shot.quality);
        water.prepare(shot, skyline);
        heroes.prepare(shot, skyline, targets.screenHeight);
        life.cull(shot, skyline, daylight);
        robots.prepare(shot, skyline, life.stains, daylight);
        effects.prepare(shot, skyline, robots.figures());
        life.stains.upload();
        shadows.follow(daylight.keyDirection, shot.camera, shot.seconds, shot.cut);
        uniforms.write(shot, daylight, shadows, targets, rain.eyeVelocity);
        return skyline;
    }

    /** The passes of a frame, in order. The first frame uses every program, to warm them all. */
    public void render(Shot shot) {
        Targets targets = sized();
        Skyline skyline = prepare(shot, targets);
        scenery.draw(targets);
        meadows.draw();
        life.draw();
        robots.draw();
        scenery.lightAndInk(targets, shot.camera, shot.weather.wetness > 0);
        if (!water.hidesTheAir()) {
            sky.draw(targets, daylight, shot.lightning);
            water.drawSurface(targets);
            rain.draw(shot, targets);
        }
        Targets.Picture world = water.submerge(targets);
        world.resume();
        isles.draw(targets, skyline, water.hidesTheAir());
        water.drawSpray(targets);
        effects.drawSoft(targets.depth);
        finishing.smoothAndGlow(targets, world.colour());
        finishing.present(targets);
        heroes.draw(targets.depth);
        effects.drawSharp(targets.depth);
    }
}
