package shadeverse.view.hero;

import static shadeverse.gfx.Attribute.FLOAT4;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Suit;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.sim.realm.Terrain;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.camera.Camera;
import shadeverse.view.scenery.Sight;

/**
 * Draws the heroes over the presented world: body, cloth and outline for each, then their lines and puffs. The screen's
 * depth buffer holds only the heroes; the world hides them through its depth texture.
 */
public final class HeroPass {
    private static final int RIVAL_COLOUR = 0x2DE2FF;

    /** Beyond this many metres a hero is a few pixels tall, and has only his name tag. */
    private static final float FURTHEST = 200;

    private final Gpu gpu;
    private final Terrain terrain;
    private final Program costumeProgram;
    private final Program outlineProgram;
    private final Program effectsProgram;
    private final Lockers lockers;
    private final HeroGeometry effects;
    private final GpuBuffer effectVertices;
    private final EffectQuads quads = new EffectQuads();
    private final Presence presence = new Presence();

    /** This frame's heroes, from far to near, since outlines and a faded body blend over what is behind them. */
    private final List<FigureDraws> order = new ArrayList<>();

    private @Nullable FigureDraws rival;
    private boolean warm;

    public HeroPass(Gpu gpu, Shaders shaders, Terrain terrain) {
        this.gpu = gpu;
        this.terrain = terrain;
        List<String> blocks = List.of("Figure");
        List<String> samplers = List.of("worldDepth", "suitPrint");
        costumeProgram = shaders.program("hero-costume", blocks, samplers);
        outlineProgram = shaders.program("hero-outline", blocks, samplers);
        effectsProgram = shaders.program("hero-effects", blocks, samplers);
        lockers = new Lockers(gpu);
        effectVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, quads.vertices().length);
        effects = HeroGeometry.grids(gpu, List.of(FLOAT4, FLOAT4, FLOAT4), effectVertices, EffectQuads.MOST, 2, 2);
    }

    /** Does all of the frame's work but the draws. */
    public void prepare(Shot shot, Sight view, int screenHeight) {
        Camera camera = shot.camera;
        order.clear();
        quads.clear();
        for (int i = 0; i < shot.heroes.size(); i++) {
            HeroFigure hero = shot.heroes.get(i);
            Vector3 feet = hero.feet();
            if (i > 0 && !shot.staged && feet.dst2(camera.eye) > FURTHEST * FURTHEST) {
                hero.poseEvery(Presence.LONGEST_WAIT);
                continue;
            }
            FigureDraws draws = lockers.of(hero, shot.heroes);
            if (hero.suit != null) {
                draws.wear(hero.suit);
            } else if (shot.viewer != null) {
                draws.wear(Suit.worn(hero.costume(), shot.viewer.progress));
            }
            Vector3 played = shot.heroes.get(0).feet();
            draws.firstQuad = quads.count();
            if (i == 0) {
                presence.ofPlayed(feet, camera, screenHeight);
                hero.drawWind(quads, camera, shot.wind);
            } else {
                presence.ofPartner(feet, played, camera, view, screenHeight);
                if (shot.staged) {
                    presence.costar();
                }
            }
            hero.poseEvery(presence.wait);
            hero.seenFrom(camera.eye);
            draws.prepare(hero, presence, camera, terrain.height(feet.x, feet.z));
            hero.drawEffects(quads);
            if (!warm) {
                // The first frame uses every program, whether or not there is anything to show.
                quads.sprite(EffectQuads.Look.PUFF, Vector3.Zero, 0, 0, 0);
                warm = true;
            }
            draws.quads = quads.count() - draws.firstQuad;
            draws.distance = feet.dst2(camera.eye);
            int place = 0;
            while (place < order.size() && order.get(place).distance >= draws.distance) {
                place++;
            }
            order.add(place, draws);
        }
        if (shot.rival != null) {
            prepareRival(shot.rival, shot, view, screenHeight);
        }
        if (quads.count() > 0) {
            effectVertices.write(0, quads.vertices(), quads.count() * EffectQuads.FLOATS_PER_QUAD);
        }
    }

    /** It is drawn last, since the others show through it. Its buffers are made when a race first needs them. */
    private void prepareRival(HeroFigure figure, Shot shot, Sight view, int screenHeight) {
        if (rival == null) {
            rival = new FigureDraws(gpu, figure.costume());
            rival.drench(RIVAL_COLOUR);
        }
        Vector3 feet = figure.feet();
        Vector3 played = shot.heroes.get(0).feet();
        presence.ofPartner(feet, played, shot.camera, view, screenHeight);
        presence.haunt(feet, played);
        figure.poseEvery(presence.wait);
        figure.seenFrom(shot.camera.eye);
        rival.prepare(figure, presence, shot.camera, terrain.height(feet.x, feet.z));
        rival.firstQuad = quads.count();
        figure.drawEffects(quads);
        rival.quads = quads.count() - rival.firstQuad;
        order.add(rival);
    }

    /** Draws into the current target, with the Frame block and the shared textures already bound. */
    public void draw(Texture worldDepth) {
        gpu.bind(Shaders.OWN_UNIT, worldDepth);
        for (int i = 0; i < order.size(); i++) {
            order.get(i).draw(costumeProgram, outlineProgram);
        }
        for (int i = 0; i < order.size(); i++) {
            FigureDraws hero = order.get(i);
            if (hero.quads > 0) {
                hero.bind();
                gpu.use(effectsProgram, FigureDraws.RIBBONS);
                gpu.draw(effects.geometry(), 6 * hero.firstQuad, 6 * hero.quads);
            }
        }
    }
}
