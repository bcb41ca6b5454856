package shadeverse.view.meadow;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import shadeverse.art.scenery.Meadow;
import shadeverse.art.scenery.Scenery;
import shadeverse.gfx.DrawState;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.GpuBuffer;
import shadeverse.gfx.Program;
import shadeverse.sim.city.Plot;
import shadeverse.view.Quality;
import shadeverse.view.Shaders;
import shadeverse.view.scenery.Sight;

/** Draws the nearest meadow's blades and all falling petals into the surface buffers, in one draw or none. */
public final class MeadowPass {
    /** The length of the list in meadow.glsl. */
    public static final int MOST_CLUMPS = Quality.HIGH.blades / Clumps.TRIANGLES + Clumps.MOST_PETAL_CLUMPS;

    /** The triangles of each. */
    public static final int CLUMP_TRIANGLES = Clumps.TRIANGLES;

    private static final int HEADER_WORDS = 8;
    private static final int WORDS = HEADER_WORDS + MOST_CLUMPS * Clumps.WORDS;

    private final Gpu gpu;
    private final Program program;
    private final GpuBuffer buffer;
    private final FloatArray words = new FloatArray(WORDS);
    private final List<MeadowMap> maps = new ArrayList<>();
    private final List<Vector3> blossoms = new ArrayList<>();
    private @Nullable MeadowMap shown;
    private boolean warmed;

    public MeadowPass(Gpu gpu, Shaders shaders) {
        this.gpu = gpu;
        program = shaders.program("meadow", List.of("Meadow"), List.of("heights", "colours"));
        buffer = gpu.buffer(GpuBuffer.Kind.UNIFORMS, WORDS);
    }

    /** The slices of work that map the scenery's meadows, of which there is at least one. */
    public List<Runnable> sowing(Scenery scenery) {
        blossoms.addAll(scenery.blossoms);
        List<Runnable> slices = new ArrayList<>();
        for (Meadow meadow : scenery.meadows) {
            MeadowMap map = new MeadowMap(gpu, meadow);
            maps.add(map);
            slices.addAll(map.sampling(meadow));
        }
        return slices;
    }

    /** Chooses the clumps to draw. */
    public void prepare(Vector3 eye, Sight sight, Quality quality) {
        MeadowMap map = nearest(eye);
        shown = map;
        words.clear();
        describe(map);
        Clumps.addGrass(map, quality, eye, sight, words);
        Clumps.addPetals(blossoms, eye, sight, words);
        if (!warmed && words.size == HEADER_WORDS) {
            // A clump with next to no reach shows nothing, but has the driver finish the program while the game loads.
            words.add(0, 0, 1, 0.01f);
        }
        warmed = true;
        if (words.size > HEADER_WORDS) {
            buffer.write(0, words.items, words.size);
        }
    }

    /** Call it while the surface buffers are the target. */
    public void draw() {
        MeadowMap map = shown;
        if (map != null && words.size > HEADER_WORDS) {
            gpu.use(program, DrawState.TWO_SIDED);
            gpu.bind(Shaders.OWN_SLOT, buffer);
            gpu.bind(Shaders.OWN_UNIT, map.heights);
            gpu.bind(Shaders.OWN_UNIT + 1, map.colours);
            gpu.drawGenerated((words.size - HEADER_WORDS) / Clumps.WORDS * Clumps.TRIANGLES * 3);
        }
    }

    private void describe(MeadowMap map) {
        Plot plot = map.plot;
        float cell = map.cell;
        words.add(plot.minX() - cell / 2, plot.minZ() - cell / 2, 1 / (cell * map.columns), 1 / (cell * map.rows));
        words.add(MeadowMap.LOWEST, MeadowMap.HEIGHT_RANGE, map.bladeHeight, Clumps.PETAL_REACH);
    }

    private MeadowMap nearest(Vector3 eye) {
        MeadowMap nearest = maps.get(0);
        for (int i = 1; i < maps.size(); i++) {
            if (maps.get(i).distance(eye.x, eye.z) < nearest.distance(eye.x, eye.z)) {
                nearest = maps.get(i);
            }
        }
        return nearest;
    }
}
