package shadeverse.view.water;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import shadeverse.art.water.BlockGrid;
import shadeverse.art.water.RippleTile;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.DrawState.Blend;
import shadeverse.gfx.DrawState.Cull;
import shadeverse.gfx.DrawState.Depth;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.realm.Terrain;
import shadeverse.view.Shaders;
import shadeverse.view.Shot;
import shadeverse.view.camera.Camera;
import shadeverse.view.hero.HeroFigure;
import shadeverse.view.post.Targets;
import shadeverse.view.scenery.SceneryPass;
import shadeverse.view.scenery.Skyline;

/** Draws the water over the lit world. A draw that could show nothing is skipped, except in the first frame. */
public final class WaterPass {
    private static final DrawState MIRROR = new DrawState(Depth.IGNORE, Cull.BACK, Blend.NONE);
    private static final DrawState SURFACE = new DrawState(Depth.TEST, Cull.BACK, Blend.NONE);
    private static final DrawState SPRAY = new DrawState(Depth.IGNORE, Cull.NONE, Blend.KEEPING_ALPHA);
    private static final List<String> BLOCKS = List.of("Water", "Specks");
    private static final int WORDS = 4 + 4 * HeroFigure.SPHERES;
    private static final int GRID_VERTICES = 6 * SceneryPass.GRID_COLUMNS * SceneryPass.GRID_ROWS;

    /** The steepest that the waves and the meniscus between them rise, from the eye to a corner of the lens. */
    private static final float STEEPEST = 0.3f;

    /** A lens whose up is at least this near the vertical is wet no higher than this above the waves at its sides. */
    private static final float UPRIGHT = 0.9f;

    private static final float LENS_SLACK = 0.085f;

    private final Gpu gpu;
    private final Realm realm;
    private final Program mirror;
    private final Program surface;
    private final Program ceiling;
    private final Program underwater;
    private final Program specks;
    private final Texture ripples;
    private final Texture blocks;
    private final Texture bedMap;
    private final GpuBuffer waterBlock;
    private final GpuBuffer specksBlock;
    private final GpuBuffer vertices;
    private final GpuBuffer indices;
    private final Geometry geometry;
    private final FloatArray words = new FloatArray(WORDS);
    private final Spray spray;
    private final Stirring stirring;
    private @Nullable SurfaceMesh mesh;
    private int laidFor;
    private final Vector3 lensEdge = new Vector3();
    private int wetRows;
    private boolean lensWet;
    private boolean lensDry;
    private boolean firstFrame = true;

    public WaterPass(Gpu gpu, Shaders shaders, Realm realm) {
        this.gpu = gpu;
        this.realm = realm;
        mirror = shaders.program("water-mirror", BLOCKS, List.of("ripples", "depth", "blocks", "world", "bedMap"));
        surface = shaders.program("water-surface", BLOCKS, List.of("ripples", "beneath", "mirrored"));
        ceiling = shaders.program("water-ceiling", BLOCKS, List.of("ripples", "depth", "blocks"));
        underwater = shaders.program("underwater", BLOCKS, List.of("ripples", "depth", "world", "ceiling"));
        specks = shaders.program("spray", BLOCKS, List.of("ripples", "depth"));
        ripples = gpu.texture(Texture.Kind.PATTERN, RippleTile.PIXELS, RippleTile.PIXELS, 1);
        blocks = gpu.texture(Texture.Kind.PICTURE, BlockGrid.TEXELS * BlockGrid.COLUMNS, BlockGrid.ROWS, 1);
        bedMap = gpu.texture(Texture.Kind.PICTURE, Chart.COLUMNS, Chart.ROWS, 1);
        waterBlock = gpu.buffer(GpuBuffer.Kind.UNIFORMS, WORDS);
        specksBlock = gpu.buffer(GpuBuffer.Kind.UNIFORMS, Specks.MOST * Specks.FLOATS);
        vertices = gpu.buffer(GpuBuffer.Kind.CHANGING_VERTICES, SurfaceMesh.MOST_FLOATS);
        indices = gpu.buffer(GpuBuffer.Kind.CHANGING_INDICES, SurfaceMesh.MOST_INDICES);
        geometry = gpu.geometry(List.of(Attribute.FLOAT4), vertices, indices);
        spray = new Spray(realm.terrain());
        stirring = new Stirring(realm, spray);
    }

    /** The slices of work to do before the first draw. */
    public List<Runnable> loading() {
        return List.of(
                () -> {
                    ripples.write(0, RippleTile.paint());
                    ripples.buildMipmaps();
                },
                () -> blocks.write(
                        0, BlockGrid.paint(realm.solids(), realm.terrain().patches())),
                () -> {
                    int[] depths = new int[Chart.COLUMNS * Chart.ROWS];
                    mesh = new SurfaceMesh(realm.terrain(), new Chart(realm.terrain(), realm.solids(), depths));
                    bedMap.write(0, depths);
                });
    }

    /** Moves the spray on, and finds what of the water this shot shows. */
    public void prepare(Shot shot, Skyline skyline) {
        Camera camera = shot.camera;
        stirring.advance(shot);
        float depth = spray.depthOf(camera.eye);
        float corner = Camera.NEAR * Vector3.len(camera.halfWidth, camera.halfHeight, 1);
        float lensReach =
                Camera.NEAR * (camera.halfWidth * Math.abs(camera.right.y) + camera.halfHeight * Math.abs(camera.up.y))
                        + STEEPEST * corner;
        float lensDepth = depth - Camera.NEAR * camera.forward.y;
        lensWet = lensDepth > -lensReach;
        lensDry = lensDepth < lensReach;

        SurfaceMesh laid = Objects.requireNonNull(mesh);
        if (!lensDry) {
            laid.clear();
            laidFor = 0;
        } else if (skyline.version() != laidFor) {
            laidFor = skyline.version();
            laid.lay(camera.eye, skyline);
            vertices.write(0, laid.vertices.items, laid.vertices.size);
            indices.write(0, laid.indices.items, laid.indices.size);
        }
        wetRows = lensWet && lensDry && !firstFrame ? wetRows(camera) : SceneryPass.GRID_ROWS;
        if (laid.indices.size > 0 || lensWet || spray.specks.count() > 0 || firstFrame) {
            writeBlock(shot, laid.openness(camera.eye));
        }
    }

    /** The rows of the screen's grid, from the bottom, that the water may reach. */
    private int wetRows(Camera camera) {
        float highest = -Float.MAX_VALUE;
        for (int side = -1; side <= 1; side += 2) {
            lensEdge.set(camera.forward).mulAdd(camera.right, side * camera.halfWidth);
            highest = Math.max(highest, spray.depthOf(lensEdge.scl(Camera.NEAR).add(camera.eye)));
        }
        float halfHeight = Camera.NEAR * camera.halfHeight * camera.up.y;
        float share = camera.up.y < UPRIGHT ? 1 : 0.5f + 0.5f * (highest + LENS_SLACK) / halfHeight;
        return MathUtils.clamp(MathUtils.ceil(share * SceneryPass.GRID_ROWS), 1, SceneryPass.GRID_ROWS);
    }

    /** Whether the lens is wholly under water, so that nothing in the air need be drawn. */
    public boolean hidesTheAir() {
        return !lensDry && !firstFrame;
    }

    private void writeBlock(Shot shot, float openness) {
        Terrain terrain = realm.terrain();
        Vector3 eye = shot.camera.eye;
        words.clear();
        words.add(
                terrain.height(eye.x + 0.5f, eye.z) - terrain.height(eye.x - 0.5f, eye.z),
                terrain.height(eye.x, eye.z + 0.5f) - terrain.height(eye.x, eye.z - 0.5f),
                terrain.height(eye.x, eye.z),
                openness);
        for (int i = 0; i < HeroFigure.SPHERES; i++) {
            if (shot.heroes.isEmpty()) {
                words.add(0, -1000, 0, 1);
            } else {
                Vector3 centre = shot.heroes.get(0).sphere(i);
                words.add(centre.x, centre.y, centre.z, HeroFigure.sphereRadius(i));
            }
        }
        waterBlock.write(0, words.items, words.size);
    }

    /** Paints the surface into the world's picture, wherever it is nearer than the scenery. */
    public void drawSurface(Targets targets) {
        int count = Objects.requireNonNull(mesh).indices.size;
        if (count == 0 && !firstFrame) {
            return;
        }
        gpu.begin(targets.waterPictures, targets.beneath.width(), targets.beneath.height(), Target.Start.BLANK);
        use(mirror, MIRROR, targets.depth, blocks);
        gpu.bind(Shaders.OWN_UNIT + 3, targets.world.colour());
        gpu.bind(Shaders.OWN_UNIT + 4, bedMap);
        gpu.draw(geometry, 0, count);

        gpu.begin(targets.worldWithDepth, targets.width, targets.height, Target.Start.KEEP);
        use(surface, SURFACE, targets.beneath.colour(), targets.mirrored.colour());
        gpu.draw(geometry, 0, count);
    }

    /** Sinks whatever is below the waterline, and returns the picture that now holds the world. */
    public Targets.Picture submerge(Targets targets) {
        if (!lensWet && !firstFrame) {
            return targets.world;
        }
        begin(targets.beneath, Target.Start.FRESH);
        use(ceiling, DrawState.FULL_SCREEN, targets.depth, blocks);
        gpu.drawGenerated(6 * SceneryPass.GRID_COLUMNS * wetRows);

        begin(targets.submerged, Target.Start.FRESH);
        use(underwater, DrawState.FULL_SCREEN, targets.depth, targets.world.colour());
        gpu.bind(Shaders.OWN_UNIT + 3, targets.beneath.colour());
        gpu.drawGenerated(GRID_VERTICES);
        return targets.submerged;
    }

    /** Draws into the current target. It is the water's last draw. */
    public void drawSpray(Targets targets) {
        if (spray.specks.count() > 0 || firstFrame) {
            specksBlock.write(0, spray.specks.words.items, spray.specks.words.size);
            use(specks, SPRAY, targets.depth, blocks);
            gpu.drawGenerated(6 * Math.max(1, spray.specks.count()));
        }
        firstFrame = false;
    }

    private void begin(Targets.Picture picture, Target.Start start) {
        gpu.begin(picture.target(), picture.width(), picture.height(), start);
    }

    /** Every program's samplers start with the ripples. */
    private void use(Program program, DrawState state, Texture second, Texture third) {
        gpu.use(program, state);
        gpu.bind(Shaders.OWN_SLOT, waterBlock);
        gpu.bind(Shaders.OWN_SLOT + 1, specksBlock);
        gpu.bind(Shaders.OWN_UNIT, ripples);
        gpu.bind(Shaders.OWN_UNIT + 1, second);
        gpu.bind(Shaders.OWN_UNIT + 2, third);
    }
}
