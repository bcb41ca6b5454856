package shadeverse.view.hero;

import com.badlogic.gdx.math.Vector3;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Detail;
import shadeverse.art.hero.Suit;
import shadeverse.art.hero.SuitPrint;
import shadeverse.art.hero.cape.Cape;
import shadeverse.art.hero.cape.CapeCut;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.hero.rig.Skeleton;
import shadeverse.art.paint.Pixels;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.DrawState.Blend;
import shadeverse.gfx.DrawState.Cull;
import shadeverse.gfx.DrawState.Depth;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;

/** One costume on the device, with buffers of its own, so that every hero is written before any is drawn. */
final class FigureDraws {
    private static final DrawState BODY = new DrawState(Depth.TEST_AND_WRITE, Cull.BACK, Blend.PREMULTIPLIED);
    private static final DrawState CLOTH = new DrawState(Depth.TEST_AND_WRITE, Cull.NONE, Blend.PREMULTIPLIED);
    static final DrawState RIBBONS = new DrawState(Depth.TEST, Cull.NONE, Blend.PREMULTIPLIED);

    // The Figure block of figure.glsl: the bones, one more that moves nothing, and then these rows.
    private static final int BONE_FLOATS = Bone.COUNT * Skeleton.FLOATS_PER_BONE;
    private static final int ORIGIN = BONE_FLOATS + Skeleton.FLOATS_PER_BONE;
    private static final int ACCENT = ORIGIN + 4;
    private static final int DYE = ACCENT + 4;
    private static final int HATCHED = DYE + 4;

    private final Gpu gpu;
    private final HeroGeometry body;
    private final HeroGeometry plainBody;
    private final HeroGeometry outline;
    private final HeroGeometry cape;
    private final Texture print;
    private final GpuBuffer block;
    private final GpuBuffer outlineVertices;
    private final GpuBuffer capeVertices;
    private final float[] figure = new float[HATCHED + 4];
    private final Contour contour;
    private final CapeSurface capeSurface;
    private final Vector3 eye = new Vector3();

    private String worn = "";
    private boolean shown;
    private boolean fine;
    private int pieces;

    final Costume costume;

    @Nullable
    HeroFigure wearer;

    /** From the eye, squared, which orders the draws. */
    float distance;

    /** The hero's range of this frame's effects, in quads. */
    int firstQuad;

    int quads;

    FigureDraws(Gpu gpu, Costume costume) {
        this.gpu = gpu;
        this.costume = costume;
        CapeCut cut = costume.cut();
        contour = new Contour(costume.body(Detail.HULL), cut);
        capeSurface = new CapeSurface(costume);
        block = gpu.buffer(GpuBuffer.Kind.UNIFORMS, figure.length);
        body = HeroGeometry.skinned(gpu, costume.body(Detail.FINE));
        plainBody = HeroGeometry.skinned(gpu, costume.body(Detail.PLAIN));
        outlineVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, Contour.MOST_POINTS * Ribbons.WORDS_PER_POINT);
        outline = HeroGeometry.grids(gpu, Ribbons.LAYOUT, outlineVertices, 1, 2, Contour.MOST_POINTS);
        capeVertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, capeSurface.vertices().length);
        cape = HeroGeometry.grids(gpu, HeroGeometry.COSTUME, capeVertices, cut.strips, cut.columns, Cape.ROWS);

        print = gpu.texture(Texture.Kind.PATTERN, SuitPrint.WIDTH, SuitPrint.HEIGHT, 1);
        print.write(0, costume.print().pixels());
        print.buildMipmaps();
        for (int axis = 0; axis < 3; axis++) {
            figure[BONE_FLOATS + 5 * axis] = 1;
            figure[ACCENT + axis] = (costume.accent >> (16 - 8 * axis) & 0xFF) / 255f;
            figure[DYE + axis] = (costume.dye >> (16 - 8 * axis) & 0xFF) / 255f;
        }
        figure[DYE + 3] = costume.rimmed ? 1 : 0;
        block.write(0, figure, figure.length);
    }

    /** Makes the colours and the print afresh, if this is not the suit that is on. */
    void wear(Suit suit) {
        if (suit.name().equals(worn)) {
            return;
        }
        worn = suit.name();
        body.repaint(costume.body(Detail.FINE).paint(vertex -> suit.dye(costume, vertex.rgb)));
        plainBody.repaint(costume.body(Detail.PLAIN).paint(vertex -> suit.dye(costume, vertex.rgb)));
        capeSurface.wear(costume, suit);
        SuitPrint printed = costume.print();
        suit.motif().accept(printed);
        print.write(0, printed.pixels());
        print.buildMipmaps();
        for (int axis = 0; axis < 3; axis++) {
            figure[ACCENT + axis] = Pixels.channel(suit.accent(), axis);
            figure[DYE + axis] = Pixels.channel(costume.dye == costume.accent ? suit.accent() : costume.dye, axis);
        }
        hide();
    }

    /** Its cloth and outline are written afresh when it next shows. */
    void hide() {
        shown = false;
    }

    /** Writes all that {@link #draw} needs. {@code bed} is the height of the terrain under the hero. */
    void prepare(HeroFigure hero, Presence presence, Camera camera, float bed) {
        boolean appearing = !shown;
        shown = presence.opacity > 0;
        if (!shown) {
            return;
        }
        fine = presence.fine;
        System.arraycopy(hero.skeleton().matrices(), 0, figure, 0, BONE_FLOATS);
        Vector3 feet = hero.feet();
        figure[ORIGIN] = feet.x;
        figure[ORIGIN + 1] = feet.y;
        figure[ORIGIN + 2] = feet.z;
        figure[ORIGIN + 3] = bed;
        figure[ACCENT + 3] = presence.opacity;
        figure[HATCHED] = presence.hatched ? 1 : 0;
        block.write(0, figure, figure.length);
        if (appearing || hero.justPosed()) {
            eye.set(camera.eye).sub(feet);
            capeSurface.follow(hero.cape(), eye);
            capeVertices.write(0, capeSurface.vertices(), capeSurface.vertices().length);
            if (contour.traceBody(hero.skeleton(), eye, presence.staleRadians)) {
                outlineVertices.write(0, contour.body.words, contour.body.length);
            }
            contour.traceCloth(hero.cape(), capeSurface.facing, eye);
            outlineVertices.write(contour.body.length, contour.cloth.words, contour.cloth.length);
            pieces = (contour.body.length + contour.cloth.length) / Ribbons.WORDS_PER_POINT - 1;
        }
    }

    /** Colours the suit and its lights alike. */
    void drench(int rgb) {
        for (int axis = 0; axis < 3; axis++) {
            figure[ACCENT + axis] = (rgb >> (16 - 8 * axis) & 0xFF) / 255f;
            figure[DYE + axis] = figure[ACCENT + axis];
        }
    }

    void bind() {
        gpu.bind(Shaders.OWN_SLOT, block);
        gpu.bind(Shaders.OWN_UNIT + 1, print);
    }

    void draw(Program costumeProgram, Program outlineProgram) {
        if (shown) {
            bind();
            gpu.use(costumeProgram, BODY);
            (fine ? body : plainBody).draw(gpu);
            gpu.use(costumeProgram, CLOTH);
            cape.draw(gpu);
            gpu.use(outlineProgram, RIBBONS);
            gpu.draw(outline.geometry(), 0, 6 * pieces);
        }
    }
}
