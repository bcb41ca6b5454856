package shadeverse.view.scenery;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.GroundLight;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;

/** Draws everything that stands still: once for solid surfaces and once for cut-out ones. */
public final class SceneryPass {
    /** The pass's programs, which can link while the scenery is being made. */
    public record Programs(Program solid, Program cutOut) {
        public static Programs from(Shaders shaders) {
            return new Programs(
                    shaders.program("surface", List.of(), List.of("tiles")),
                    shaders.program("surface-cut-out", List.of(), List.of("tiles")));
        }
    }

    private final Gpu gpu;
    private final Programs programs;
    private final SceneryMesh mesh;
    private final Texture tiles;
    private final Texture groundLight;

    /** Keeps only the scenery's indices, so the rest of it can be collected. */
    public SceneryPass(Gpu gpu, Programs programs, Scenery scenery, float reachScale) {
        this.gpu = gpu;
        this.programs = programs;
        mesh = new SceneryMesh(gpu, scenery, reachScale);
        tiles = gpu.texture(Texture.Kind.TILES, Tile.PIXELS, Tile.PIXELS, scenery.tiles.size());
        groundLight = gpu.texture(Texture.Kind.PICTURE, GroundLight.PIXELS, GroundLight.PIXELS, 1);
        groundLight.write(0, scenery.groundLight.pixels());
    }

    /** The slices of work that paint the scenery's tiles. */
    public List<Runnable> painting(List<Tile> recipes) {
        Canvas canvas = new Canvas();
        List<Runnable> slices = new ArrayList<>();
        for (Tile tile : recipes) {
            int layer = slices.size();
            slices.add(() -> tiles.write(layer, canvas.paint(tile)));
        }
        slices.add(tiles::buildMipmaps);
        return slices;
    }

    public void cull(Camera camera) {
        mesh.cull(camera);
    }

    public void draw() {
        gpu.bind(Shaders.GROUND_LIGHT_UNIT, groundLight);
        gpu.bind(Shaders.OWN_UNIT, tiles);
        gpu.use(programs.solid(), DrawState.SOLID);
        mesh.solid.draw();
        gpu.use(programs.cutOut(), DrawState.TWO_SIDED);
        mesh.cutOut.draw();
    }
}
