package shadeverse.view.scenery;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Finish;
import shadeverse.art.paint.GroundLight;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Scenery;
import shadeverse.art.scenery.VertexStore;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.sim.city.StreetGrid;
import shadeverse.view.Quality;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;
import shadeverse.view.post.Targets;

/** Draws everything that stands still into the surface buffers, with one draw for each finish, and then lights it. */
public final class SceneryPass {
    /** The lighting covers the screen with a grid, so that the colour of the haze can be found at its vertices. */
    public static final int GRID_COLUMNS = 16;

    public static final int GRID_ROWS = 10;

    private final Gpu gpu;
    private final List<Program> surfaces;
    private final Program lighting;
    private final Program wetLighting;
    private final GpuBuffer vertices;
    private final Texture groundLight;
    private final Quality quality;
    private @Nullable Loaded loaded;
    private boolean warm;

    private record Loaded(SceneryMesh mesh, Texture tiles) {}

    public SceneryPass(Gpu gpu, Shaders shaders, Quality quality) {
        this.gpu = gpu;
        this.quality = quality;
        surfaces = List.of(
                shaders.program("surface-plain", List.of(), List.of()),
                shaders.program("surface-matte", List.of(), List.of("tiles")),
                shaders.program("surface-glazed", List.of(), List.of("tiles")),
                shaders.program("surface-cut-out", List.of(), List.of("tiles")));
        List<String> lit = List.of("paints", "shapes", "depth");
        lighting = shaders.program("lighting", List.of(), lit);
        wetLighting = shaders.program("lighting-wet", List.of(), lit);
        vertices = gpu.buffer(GpuBuffer.Kind.VERTICES, VertexStore.MOST_WORDS);
        groundLight = gpu.texture(Texture.Kind.PICTURE, GroundLight.WIDTH, GroundLight.PIXELS, 1);
        gpu.bind(Shaders.GROUND_LIGHT_UNIT, groundLight);
    }

    /** Empty scenery, whose vertices go to the GPU as they are made. */
    public Scenery newScenery() {
        return new Scenery(vertices::write);
    }

    /** Takes that scenery once it is whole, keeps only its parts, and returns the slices of work that paint its tiles. */
    public List<Runnable> adopt(Scenery scenery) {
        scenery.vertices.finish();
        groundLight.write(0, scenery.groundLight.pixels());
        Texture.Kind kind = quality == Quality.HIGH ? Texture.Kind.SHARP_TILES : Texture.Kind.TILES;
        Texture tiles = gpu.texture(kind, quality.tilePixels(), quality.tilePixels(), scenery.tiles.size());
        loaded = new Loaded(new SceneryMesh(gpu, vertices, scenery, quality.reach), tiles);
        Canvas canvas = new Canvas(quality.tilePixels());
        List<Runnable> slices = new ArrayList<>();
        for (Tile tile : scenery.tiles) {
            int layer = slices.size();
            slices.add(() -> tiles.write(layer, canvas.paint(tile)));
        }
        slices.add(tiles::buildMipmaps);
        return slices;
    }

    private Loaded loaded() {
        return Objects.requireNonNull(loaded, "the scenery was drawn before it was loaded");
    }

    /** Chooses what to draw, and returns what the buildings hide from this camera. */
    public Skyline cull(Camera camera, float reachScale) {
        SceneryMesh mesh = loaded().mesh();
        mesh.visibility.reachScale = reachScale;
        mesh.cull(camera);
        return mesh.visibility.skyline;
    }

    public void draw(Targets targets) {
        gpu.begin(targets.surfaces, targets.width, targets.height, Target.Start.FRESH);
        gpu.bind(Shaders.OWN_UNIT, loaded().tiles());
        SceneryMesh mesh = loaded().mesh();
        for (int i = 0; i < mesh.lists.length; i++) {
            boolean cutOut = Finish.ALL.get(i) == Finish.CUT_OUT;
            gpu.use(surfaces.get(i), cutOut ? DrawState.TWO_SIDED : DrawState.SOLID);
            mesh.lists[i].draw();
        }
    }

    /** Light is worked out once for each pixel, however many surfaces were drawn there and however thin they were. */
    public void lightAndInk(Targets targets, Camera camera, boolean wet) {
        gpu.begin(targets.world.target(), targets.width, targets.height, Target.Start.FRESH);
        gpu.bind(Shaders.OWN_UNIT, targets.paints);
        gpu.bind(Shaders.OWN_UNIT + 1, targets.shapes);
        gpu.bind(Shaders.OWN_UNIT + 2, targets.depth);
        int wetRows = wet && camera.eye.y > StreetGrid.SEA_LEVEL ? rowsBelowHorizon(camera) : 0;
        if (!warm) {
            wetRows = MathUtils.clamp(wetRows, 1, GRID_ROWS - 1);
            warm = true;
        }
        lightRows(lighting, wetRows, GRID_ROWS);
        lightRows(wetLighting, 0, wetRows);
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
