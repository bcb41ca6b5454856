package shadeverse.view.shadow;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.scenery.Casters;
import shadeverse.gfx.Attribute;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Geometry;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.gfx.Target;
import shadeverse.gfx.Texture;
import shadeverse.view.Shaders;
import shadeverse.view.camera.Camera;

/**
 * Two depth maps of the land round the camera. One is shown while the other is built over several frames with the sun held still;
 * then the picture fades from the one to the other.
 */
public final class SunShadows {
    private static final int SLICES = 16;
    private static final double FADE_SECONDS = 0.7;

    /** As distances between unit vectors: the sun has moved enough for a new map, or so far that the old is useless. */
    private static final float STALE = 0.0015f;

    private static final float JUMPED = 0.15f;

    private record Map(Texture depth, Target target, Matrix4 fromWorld, Vector3 towardLight, Vector2 centre) {}

    private final Gpu gpu;
    private int size;
    private final Program program;
    private final GpuBuffer uniforms;
    private ShadowFit fit;
    private final Vector2 wantedCentre = new Vector2();
    private @Nullable Geometry casters;
    private int triangles;
    private Map shown;
    private Map spare;
    private int slicesBuilt;
    private double shownAt = -Double.MAX_VALUE;
    private float fade = 1;

    public SunShadows(Gpu gpu, Shaders shaders, int size) {
        this.gpu = gpu;
        this.size = size;
        fit = new ShadowFit(size);
        program = shaders.program("caster", List.of("Caster"), List.of());
        uniforms = gpu.buffer(GpuBuffer.Kind.UNIFORMS, 16);
        shown = newMap(gpu, size);
        spare = newMap(gpu, size);
    }

    private static Map newMap(Gpu gpu, int size) {
        Texture depth = gpu.texture(Texture.Kind.SHADOW, size, size, 1);
        return new Map(depth, gpu.target(List.of(), depth), new Matrix4(), new Vector3(), new Vector2());
    }

    /** Replaces the maps if they are of another size, as when the tier changes. */
    public void resize(int pixels) {
        if (pixels != size) {
            for (Map map : List.of(shown, spare)) {
                gpu.free(map.target());
                gpu.free(map.depth());
            }
            size = pixels;
            fit = new ShadowFit(size);
            shown = newMap(gpu, size);
            spare = newMap(gpu, size);
        }
    }

    public void upload(Casters shapes) {
        GpuBuffer vertices = GpuBuffer.vertices(gpu, shapes.positions.toArray());
        GpuBuffer indices = GpuBuffer.indices(gpu, shapes.indices.toArray());
        casters = gpu.geometry(List.of(Attribute.FLOAT3), vertices, indices);
        triangles = shapes.indices.size / 3;
    }

    /** Does this frame's share of the work, or at a cut all of it, and binds both maps. */
    public void follow(Vector3 towardLight, Camera camera, double seconds, boolean cut) {
        ShadowFit.centreFor(camera.eye, camera.forward, wantedCentre);
        float moved = shown.towardLight().dst(towardLight);
        // Time may also stand still or run back, as when the game is paused; the fade then just ends.
        double sinceShown = seconds - shownAt;
        fade = sinceShown < 0 ? 1 : (float) Math.min(1, sinceShown / FADE_SECONDS);
        if (cut || moved > JUMPED || ShadowFit.lost(camera.eye, shown.centre())) {
            slicesBuilt = 0;
            build(towardLight, SLICES);
            show(-Double.MAX_VALUE, 1);
        } else if (fade == 1 && (slicesBuilt > 0 || moved > STALE || !wantedCentre.equals(shown.centre()))) {
            build(towardLight, 1);
            if (slicesBuilt == SLICES) {
                show(seconds, 0);
            }
        }
        gpu.bind(Shaders.OLD_SHADOW_UNIT, spare.depth());
        gpu.bind(Shaders.NEW_SHADOW_UNIT, shown.depth());
    }

    private void build(Vector3 towardLight, int slices) {
        if (casters == null) {
            throw new IllegalStateException("shadows were drawn before their casters were loaded");
        }
        if (slicesBuilt == 0) {
            spare.towardLight().set(towardLight);
            fit.aim(towardLight, spare.centre().set(wantedCentre), spare.fromWorld());
            uniforms.write(0, spare.fromWorld().val, 16);
        }
        gpu.begin(spare.target(), size, size, slicesBuilt == 0 ? Target.Start.FRESH : Target.Start.KEEP);
        gpu.use(program, DrawState.BACK_FACES);
        gpu.bind(Shaders.OWN_SLOT, uniforms);
        int first = triangles * slicesBuilt / SLICES;
        slicesBuilt += slices;
        gpu.draw(casters, 3 * first, 3 * (triangles * slicesBuilt / SLICES - first));
    }

    private void show(double seconds, float startingFade) {
        Map built = spare;
        spare = shown;
        shown = built;
        slicesBuilt = 0;
        shownAt = seconds;
        fade = startingFade;
    }

    public Matrix4 toOldMap() {
        return spare.fromWorld();
    }

    public Matrix4 toNewMap() {
        return shown.fromWorld();
    }

    /** The share of the new map in the picture. */
    public float fade() {
        return fade;
    }
}
