package shadeverse.view.hero;

import static shadeverse.gfx.Attribute.FLOAT3;
import static shadeverse.gfx.Attribute.FLOAT4;
import static shadeverse.gfx.Attribute.SIGNED_UNIT_BYTES;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import shadeverse.art.hero.ShadowModel;
import shadeverse.art.hero.ShadowPrint;
import shadeverse.art.hero.SuitPrint;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.DrawState.Blend;
import shadeverse.gfx.DrawState.Cull;
import shadeverse.gfx.DrawState.Depth;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.sim.realm.Terrain;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;

/**
 * Draws the heroes over the presented world: body, cape and outline for each, then every line and puff at once. The
 * screen's depth buffer holds only the heroes; the world hides them through its depth texture.
 */
public final class HeroPass {
    private static final DrawState BODY = new DrawState(Depth.TEST_AND_WRITE, Cull.BACK, Blend.PREMULTIPLIED);
    private static final DrawState CLOTH = new DrawState(Depth.TEST_AND_WRITE, Cull.NONE, Blend.PREMULTIPLIED);
    private static final DrawState RIBBONS = new DrawState(Depth.TEST, Cull.NONE, Blend.PREMULTIPLIED);
    private static final int BONE_FLOATS = Bone.COUNT * Skeleton.FLOATS_PER_BONE;
    private static final int ORIGIN = BONE_FLOATS + Skeleton.FLOATS_PER_BONE;

    /** Below this scale the plain body is within about a pixel of the fine one. */
    private static final float FINE_PIXELS_PER_METRE = 170;

    private final Gpu gpu;
    private final Terrain terrain;
    private final Program costumeProgram;
    private final Program outlineProgram;
    private final Program effectsProgram;
    private final HeroGeometry body;
    private final HeroGeometry plainBody;
    private final HeroGeometry outline;
    private final HeroGeometry cape;
    private final HeroGeometry effects;
    private final Texture print;
    private final GpuBuffer figureBlock;
    private final GpuBuffer outlineVertices;
    private final GpuBuffer capeVertices;
    private final GpuBuffer effectVertices;

    /** The Figure block of {@code figure.glsl}: the bones, one more that moves nothing, where the hero is and the bed under him. */
    private final float[] figure = new float[ORIGIN + 4];

    private final Contour contour = new Contour(ShadowModel.hull());
    private final Vector3 eye = new Vector3();
    private final CapeSurface capeSurface = new CapeSurface();
    private final EffectQuads quads = new EffectQuads();

    public HeroPass(Gpu gpu, Shaders shaders, Terrain terrain) {
        this.gpu = gpu;
        this.terrain = terrain;
        List<String> blocks = List.of("Figure");
        List<String> samplers = List.of("worldDepth", "suitPrint");
        costumeProgram = shaders.program("hero-costume", blocks, samplers);
        outlineProgram = shaders.program("hero-outline", blocks, samplers);
        effectsProgram = shaders.program("hero-effects", blocks, samplers);

        figureBlock = gpu.buffer(GpuBuffer.Kind.UNIFORMS, figure.length);
        capeVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, capeSurface.vertices().length);
        effectVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, quads.vertices().length);
        body = HeroGeometry.skinned(gpu, ShadowModel.body());
        plainBody = HeroGeometry.skinned(gpu, ShadowModel.plainBody());
        outlineVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, contour.vertices().length);
        outline =
                HeroGeometry.grids(gpu, List.of(FLOAT3, SIGNED_UNIT_BYTES), outlineVertices, Contour.MOST_PIECES, 2, 2);
        cape = HeroGeometry.grids(gpu, HeroGeometry.COSTUME, capeVertices, 1, Cape.COLUMNS, Cape.ROWS);
        effects = HeroGeometry.grids(gpu, List.of(FLOAT4, FLOAT4, FLOAT4), effectVertices, EffectQuads.MOST, 2, 2);

        print = gpu.texture(Texture.Kind.PATTERN, SuitPrint.WIDTH, SuitPrint.HEIGHT, 1);
        print.write(0, ShadowPrint.draw().pixels());
        print.buildMipmaps();
        for (int axis = 0; axis < 3; axis++) {
            figure[BONE_FLOATS + 5 * axis] = 1;
        }
    }

    /**
     * Draws into the current target, with the Frame block and the shared textures already bound.
     *
     * @param wind from 0 to 1, how strongly the air streaks past the first hero, whom the camera follows
     */
    public void draw(List<HeroFigure> heroes, float wind, Camera camera, Texture worldDepth, int screenHeight) {
        gpu.bind(Shaders.OWN_SLOT, figureBlock);
        gpu.bind(Shaders.OWN_UNIT, worldDepth);
        gpu.bind(Shaders.OWN_UNIT + 1, print);
        quads.clear();
        for (int i = 0; i < heroes.size(); i++) {
            HeroFigure hero = heroes.get(i);
            drawFigure(hero, camera, screenHeight);
            hero.drawWind(quads, camera, i == 0 ? wind : 0);
            hero.drawEffects(quads);
        }
        // One quad is drawn even when there is none to show, so that the first frame warms this program too.
        quads.sprite(EffectQuads.Look.PUFF, Vector3.Zero, 0, 0, 0);
        effectVertices.write(0, quads.vertices(), quads.count() * EffectQuads.FLOATS_PER_QUAD);
        gpu.use(effectsProgram, RIBBONS);
        gpu.draw(effects.geometry(), 0, 6 * quads.count());
    }

    private void drawFigure(HeroFigure hero, Camera camera, int screenHeight) {
        System.arraycopy(hero.skeleton().matrices(), 0, figure, 0, BONE_FLOATS);
        Vector3 feet = hero.feet();
        figure[ORIGIN] = feet.x;
        figure[ORIGIN + 1] = feet.y;
        figure[ORIGIN + 2] = feet.z;
        figure[ORIGIN + 3] = terrain.height(feet.x, feet.z);
        figureBlock.write(0, figure, figure.length);
        eye.set(camera.eye).sub(feet);
        capeSurface.follow(hero.cape(), eye);
        capeVertices.write(0, capeSurface.vertices(), capeSurface.vertices().length);
        int pieces = contour.trace(hero.skeleton(), hero.cape(), eye);
        outlineVertices.write(0, contour.vertices(), pieces * Contour.WORDS_PER_PIECE);

        gpu.use(costumeProgram, BODY);
        float pixelsPerMetre = screenHeight / (2 * camera.halfHeight * eye.len());
        (pixelsPerMetre > FINE_PIXELS_PER_METRE ? body : plainBody).draw(gpu);
        gpu.use(costumeProgram, CLOTH);
        cape.draw(gpu);
        gpu.use(outlineProgram, RIBBONS);
        gpu.draw(outline.geometry(), 0, 6 * pieces);
    }
}
