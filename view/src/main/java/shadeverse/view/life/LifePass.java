package shadeverse.view.life;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Tile;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.sim.life.Crowd;
import shadeverse.sim.life.Herd;
import shadeverse.sim.life.Wildlife;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.robots.Robot;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.scenery.Skyline;
import shadeverse.view.sky.Daylight;

/** Draws walkers, vehicles and animals into the surface buffers, so that they are lit, hazed and inked as scenery is. */
public final class LifePass {
    private static final DrawState STAINING =
            new DrawState(DrawState.Depth.TEST, DrawState.Cull.NONE, DrawState.Blend.STAIN);

    /** Beyond this, more would be in sight than a troupe can hold. */
    private static final float LONGEST_REACH = 1.25f;

    /** A robot that is fighting this near the player sends the people round him running. */
    private static final float FIGHT_METRES = 30;

    /** Others add theirs after {@link #cull}, and then it is to be uploaded. */
    public final Stains stains;

    private final Gpu gpu;
    private final Program puppets;
    private final Program staining;
    private final List<Company> companies = new ArrayList<>();
    private final Company.Cue cue = new Company.Cue();
    private @Nullable Extras extras;
    private @Nullable Texture tiles;
    private boolean warm;

    public LifePass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        puppets = shaders.program("puppet", List.of("Troupe"), List.of("tiles"));
        staining = shaders.program("stain", List.of("Stains"), List.of());
        stains = new Stains(gpu);
    }

    /** The slices of work that plan the walks and build the puppets. */
    public List<Runnable> loading(Realm realm) {
        Wardrobe wardrobe = new Wardrobe();
        Crowd crowd = new Crowd(realm);
        List<Runnable> slices = new ArrayList<>(crowd.slices());
        List<Herd> traffic = new ArrayList<>(realm.fleet().herds());
        traffic.add(realm.fleet().signals(realm.city().props()));
        slices.add(() -> companies.add(new Company(gpu, wardrobe, traffic)));
        slices.add(() -> companies.add(new Company(gpu, wardrobe, crowd.herds())));
        slices.add(() -> companies.add(new Company(gpu, wardrobe, new Wildlife(realm.seed()).herds())));
        slices.add(() -> extras = new Extras(gpu, wardrobe));
        slices.add(() -> paint(wardrobe.tiles));
        return slices;
    }

    private void paint(List<Tile> recipes) {
        Canvas canvas = new Canvas();
        Texture painted = gpu.texture(Texture.Kind.TILES, Tile.PIXELS, Tile.PIXELS, recipes.size());
        for (int layer = 0; layer < recipes.size(); layer++) {
            painted.write(layer, canvas.paint(recipes.get(layer)));
        }
        painted.buildMipmaps();
        tiles = painted;
    }

    /** Chooses who to draw, and uploads where they are. */
    public void cull(Shot shot, Skyline skyline, Daylight light) {
        cue.eye.set(shot.camera.eye);
        cue.seconds = shot.worldSeconds;
        cue.reachScale = Math.min(shot.quality.reach, LONGEST_REACH);
        cue.landing = null;
        for (int i = 0; i < shot.heroes.size(); i++) {
            HeroFigure hero = shot.heroes.get(i);
            cue.landing = hero.justLanded() ? hero.feet() : cue.landing;
        }
        cue.fight = shot.combat == null ? null : fightAround(shot.combat.fray, shot.player);
        stains.clear();
        // The played hero's shadow is cast by the lighting pass.
        for (int i = 1; i < shot.heroes.size(); i++) {
            HeroFigure partner = shot.heroes.get(i);
            stains.underHero(partner.underfoot(), partner.overGround(), cue.eye, light);
        }
        for (int i = 0; i < companies.size(); i++) {
            companies.get(i).cull(cue, skyline, stains, light);
        }
        if (extras != null) {
            extras.cull(shot, skyline, stains, light);
        }
    }

    private static @Nullable Vector3 fightAround(Fray fray, int player) {
        Vector3 hero = fray.heroes.get(player).position;
        for (int i = 0; i < fray.astirCount; i++) {
            Robot robot = fray.astir[i];
            if (robot.doing.engaged() && robot.position.dst2(hero) < FIGHT_METRES * FIGHT_METRES) {
                return hero;
            }
        }
        return null;
    }

    /** Call it while the surface buffers are the target, once the ground is in them. */
    public void draw() {
        if (tiles == null || extras == null) {
            throw new IllegalStateException("life was drawn before it was loaded");
        }
        if (stains.any() || !warm) {
            gpu.use(staining, STAINING);
            stains.draw();
        }
        gpu.use(puppets, DrawState.SOLID);
        gpu.bind(Shaders.OWN_UNIT, tiles);
        for (int i = 0; i < companies.size(); i++) {
            companies.get(i).troupe.draw(!warm);
        }
        extras.troupe.draw(false);
        warm = true;
    }
}
