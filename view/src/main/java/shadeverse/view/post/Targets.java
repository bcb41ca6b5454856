package shadeverse.view.post;

import java.util.List;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Resource;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;

/** The pictures that a frame passes through, for one size of screen. */
public final class Targets {
    private static final int LARGEST_TEXTURE = 4096;
    private static final int GLOW_SHRINK = 4;

    /** A target and the texture that it fills. */
    public record Picture(Target target, Texture colour, int width, int height) {}

    public final int screenWidth;
    public final int screenHeight;
    public final int width;
    public final int height;
    public final Texture depth;

    /** What each pixel's surface is, before it is lit: see surface-buffers.glsl. */
    public final Texture paints;

    public final Texture shapes;
    public final Target surfaces;

    public final Picture world;

    /** The world's colour with its depth, for what is drawn after the lighting. */
    public final Target worldWithDepth;

    /** At half density, what is under the water and what it mirrors: see water-mirror.glsl. */
    public final Picture beneath;

    public final Picture mirrored;
    public final Target waterPictures;

    /** The world as a diver sees it. The last picture lends its memory, and is drawn only after this has been read. */
    public final Picture submerged;

    public final Picture inked;
    final Picture finished;
    final Picture lights;
    final Picture glow;
    private final Gpu gpu;

    /** {@code worldScale} is world pixels for each pixel of the screen. */
    public Targets(Gpu gpu, int screenWidth, int screenHeight, float worldScale) {
        this.gpu = gpu;
        this.screenWidth = Math.max(1, screenWidth);
        this.screenHeight = Math.max(1, screenHeight);
        float scale = Math.min(worldScale, (float) LARGEST_TEXTURE / Math.max(this.screenWidth, this.screenHeight));
        width = Math.max(GLOW_SHRINK, Math.round(screenWidth * scale));
        height = Math.max(GLOW_SHRINK, Math.round(screenHeight * scale));
        depth = gpu.texture(Texture.Kind.DEPTH, width, height, 1);
        world = picture(1);
        worldWithDepth = gpu.target(List.of(world.colour()), depth);
        inked = picture(1);
        finished = picture(1);
        lights = picture(GLOW_SHRINK);
        glow = picture(GLOW_SHRINK);
        beneath = picture(2);
        mirrored = picture(2);
        waterPictures = gpu.target(List.of(beneath.colour(), mirrored.colour()), null);
        submerged = finished;
        // The surfaces are lit before either of these pictures is drawn, so they can share memory.
        paints = inked.colour();
        shapes = finished.colour();
        surfaces = gpu.target(List.of(paints, shapes), depth);
    }

    private Picture picture(int shrink) {
        Texture colour = gpu.texture(Texture.Kind.PICTURE, width / shrink, height / shrink, 1);
        return new Picture(gpu.target(List.of(colour), null), colour, width / shrink, height / shrink);
    }

    public void free() {
        for (Picture picture : List.of(world, inked, finished, lights, glow, beneath, mirrored)) {
            for (Resource resource : List.of(picture.target(), picture.colour())) {
                gpu.free(resource);
            }
        }
        gpu.free(surfaces);
        gpu.free(waterPictures);
        gpu.free(worldWithDepth);
        gpu.free(depth);
    }
}
