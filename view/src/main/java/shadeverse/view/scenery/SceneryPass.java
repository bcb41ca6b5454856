package shadeverse.view.scenery;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Finish;
import shadeverse.art.paint.GroundLight;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.view.Quality;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;
import shadeverse.view.post.Targets;

/** Draws everything that stands still into the surface buffers, with one draw for each finish, and then lights it. */
public final class SceneryPass {
    /** The pass's programs, which can link while the scenery is being made. There is one for each finish. */
    public record Programs(List<Program> surfaces, Program lighting, Program wetLighting) {
        public static Programs from(Shaders shaders) {
            List<String> lit = List.of("paints", "shapes", "depth");
            return new Programs(
                    List.of(
                            shaders.program("surface-plain", List.of(), List.of()),
                            shaders.program("surface-matte", List.of(), List.of("tiles")),
                            shaders.program("surface-glazed", List.of(), List.of("tiles")),
                            shaders.program("surface-cut-out", List.of(), List.of("tiles"))),
                    shaders.program("lighting", List.of(), lit),
                    shaders.program("lighting-wet", List.of(), lit));
        }
    }

    /** The lighting covers the screen with a grid, so that the colour of the haze can be found at its vertices. */
    public static final int GRID_COLUMNS = 16;

    public static final int GRID_ROWS = 10;

    private final Gpu gpu;
    private final Programs programs;
    private final SceneryMesh mesh;
    private final Texture tiles;
    private final Texture groundLight;
    private boolean warm;

    /** {@code vertices} holds what was drained from the scenery. Only the scenery's indices are kept. */
    public SceneryPass(Gpu gpu, Programs programs, GpuBuffer vertices, Scenery scenery, Quality quality) {
        this.gpu = gpu;
        this.programs = programs;
        mesh = new SceneryMesh(gpu, vertices, scenery, quality.reach);
        Texture.Kind kind = quality == Quality.HIGH ? Texture.Kind.SHARP_TILES : Texture.Kind.TILES;
        tiles = gpu.texture(kind, Tile.PIXELS, Tile.PIXELS, scenery.tiles.size());
        groundLight = gpu.texture(Texture.Kind.PICTURE, GroundLight.WIDTH, GroundLight.PIXELS, 1);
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

    /** Chooses what to draw, and returns what the buildings hide from this camera. */
    public Skyline cull(Camera camera, float reachScale) {
        mesh.visibility.reachScale = reachScale;
        mesh.cull(camera);
        return mesh.visibility.skyline;
    }

    public void draw(Targets targets) {
        gpu.begin(targets.surfaces, targets.width, targets.height, Target.Start.FRESH);
        gpu.bind(Shaders.OWN_UNIT, tiles);
        for (int i = 0; i < mesh.lists.length; i++) {
            boolean cutOut = Finish.ALL.get(i) == Finish.CUT_OUT;
            gpu.use(programs.surfaces().get(i), cutOut ? DrawState.TWO_SIDED : DrawState.SOLID);
            mesh.lists[i].draw();
        }
    }

    /** Light is worked out once for each pixel, however many surfaces were drawn there and however thin they were. */
    public void light(Targets targets, Camera camera, boolean wet) {
        gpu.begin(targets.world.target(), targets.width, targets.height, Target.Start.FRESH);
        gpu.bind(Shaders.GROUND_LIGHT_UNIT, groundLight);
        gpu.bind(Shaders.OWN_UNIT, targets.paints);
        gpu.bind(Shaders.OWN_UNIT + 1, targets.shapes);
        gpu.bind(Shaders.OWN_UNIT + 2, targets.depth);
        int wetRows = wet ? rowsBelowHorizon(camera) : 0;
        if (!warm) {
            wetRows = MathUtils.clamp(wetRows, 1, GRID_ROWS - 1);
            warm = true;
        }
        lightRows(programs.lighting(), wetRows, GRID_ROWS);
        lightRows(programs.wetLighting(), 0, wetRows);
    }

    /** Level ground can be seen only in these rows of the grid. */
    private static int rowsBelowHorizon(Camera camera) {
        float lowestAtMiddle = camera.forward.y - Math.abs(camera.right.y) * camera.halfWidth;
        float horizon = -lowestAtMiddle / Math.max(camera.up.y * camera.halfHeight, 0.01f);
        return (int) Math.ceil(GRID_ROWS * MathUtils.clamp(0.5f + 0.5f * horizon, 0, 1));
    }

    private void lightRows(Program program, int from, int to) {
        if (to > from) {
            gpu.use(program, DrawState.FULL_SCREEN);
            gpu.drawGenerated(6 * GRID_COLUMNS * from, 6 * GRID_COLUMNS * (to - from));
        }
    }
}
