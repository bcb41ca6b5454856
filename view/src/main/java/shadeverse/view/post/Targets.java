package shadeverse.view.post;

import java.util.List;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Resource;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;

/**
 * The pictures that a frame passes through, for one size of screen. A frame may use only their lower left part, so the
 * resolution can change with nothing reallocated.
 */
public final class Targets {
    private static final int LARGEST_TEXTURE = 4096;
    public static final int GLOW_SHRINK = 4;

    /** A target and the texture that it fills, which is {@code shrink} times smaller than the world each way. */
    public final class Picture {
        private final int shrink;
        private final Texture colour;
        private final Target target;

        private Picture(int shrink) {
            this.shrink = shrink;
            colour = gpu.texture(Texture.Kind.PICTURE, shrunk(allocatedWidth), shrunk(allocatedHeight), 1);
            target = gpu.target(List.of(colour), null);
        }

        public Target target() {
            return target;
        }

        /** Sends later draws over what it already holds. */
        public void resume() {
            gpu.begin(target, width(), height(), Target.Start.KEEP);
        }

        public Texture colour() {
            return colour;
        }

        /** Of the part in use. */
        public int width() {
            return shrunk(width);
        }

        public int height() {
            return shrunk(height);
        }

        /** Rounds up, so that a small picture covers all of the world that is in use. */
        private int shrunk(int pixels) {
            return (pixels + shrink - 1) / shrink;
        }
    }

    public final int screenWidth;
    public final int screenHeight;
    public final int allocatedWidth;
    public final int allocatedHeight;

    /** The world's pixels in use. */
    public int width;

    public int height;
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

    /** The world as a diver sees it. */
    public final Picture submerged;

    final Picture finished;
    final Picture lights;
    final Picture glow;
    private final Gpu gpu;

    /** {@code worldScale} is the most world pixels for each pixel of the screen. */
    public Targets(Gpu gpu, int screenWidth, int screenHeight, float worldScale) {
        this.gpu = gpu;
        this.screenWidth = Math.max(1, screenWidth);
        this.screenHeight = Math.max(1, screenHeight);
        float scale = Math.min(worldScale, (float) LARGEST_TEXTURE / Math.max(this.screenWidth, this.screenHeight));
        allocatedWidth = pixels(screenWidth, scale);
        allocatedHeight = pixels(screenHeight, scale);
        width = allocatedWidth;
        height = allocatedHeight;
        depth = gpu.texture(Texture.Kind.DEPTH, width, height, 1);
        world = new Picture(1);
        worldWithDepth = gpu.target(List.of(world.colour()), depth);
        submerged = new Picture(1);
        finished = new Picture(1);
        lights = new Picture(GLOW_SHRINK);
        glow = new Picture(GLOW_SHRINK);
        beneath = new Picture(2);
        mirrored = new Picture(2);
        waterPictures = gpu.target(List.of(beneath.colour(), mirrored.colour()), null);
        // The surfaces are lit before either of these pictures is drawn, so they can share memory.
        paints = submerged.colour();
        shapes = finished.colour();
        surfaces = gpu.target(List.of(paints, shapes), depth);
    }

    private static int pixels(int ofScreen, float scale) {
        return Math.max(GLOW_SHRINK, Math.round(ofScreen * scale));
    }

    /** Uses this many world pixels for each pixel of the screen, or as many as there are. */
    public void scale(float worldScale) {
        width = Math.min(allocatedWidth, pixels(screenWidth, worldScale));
        height = Math.min(allocatedHeight, pixels(screenHeight, worldScale));
    }

    public void free() {
        for (Picture picture : List.of(world, submerged, finished, lights, glow, beneath, mirrored)) {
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
