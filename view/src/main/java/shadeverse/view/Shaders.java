package shadeverse.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.GroundLight;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.VertexStore;
import shadeverse.gfx.Gpu;
import shadeverse.gfx.Program;
import shadeverse.gfx.ShaderLibrary;
import shadeverse.sim.city.StreetGrid;
import shadeverse.view.camera.Camera;
import shadeverse.view.effects.EffectConstants;
import shadeverse.view.life.LifeConstants;
import shadeverse.view.meadow.MeadowPass;
import shadeverse.view.post.Targets;
import shadeverse.view.scenery.SceneryPass;
import shadeverse.view.water.WaterConstants;

/** Makes the game's programs, which all share the Frame block, the samplers of light.glsl and some of Java's numbers. */
public final class Shaders {
    public static final int FRAME_SLOT = 0;

    /** The slot of a program's first block of its own. */
    public static final int OWN_SLOT = 1;

    public static final int OLD_SHADOW_UNIT = 0;
    public static final int NEW_SHADOW_UNIT = 1;
    public static final int GROUND_LIGHT_UNIT = 2;
    public static final int CLOUD_UNIT = 3;

    /** The unit of a program's first sampler of its own. */
    public static final int OWN_UNIT = 4;

    private final Gpu gpu;
    private final ShaderLibrary library;

    public Shaders(Gpu gpu, UnaryOperator<String> resources, Quality quality) {
        this.gpu = gpu;
        library = new ShaderLibrary(
                resources,
                (quality == Quality.HIGH ? "#define HIGH_TIER\n" : "")
                        + constant("GLOW_SHRINK", Targets.GLOW_SHRINK)
                        + constant("NEAR_PLANE", Camera.NEAR)
                        + constant("FAR_PLANE", Camera.FAR)
                        + constant("WRAP_SECONDS", FrameUniforms.WRAP_SECONDS)
                        + constant("GRID_COLUMNS", SceneryPass.GRID_COLUMNS)
                        + constant("GRID_ROWS", SceneryPass.GRID_ROWS)
                        + WaterConstants.glsl()
                        + LifeConstants.glsl()
                        + EffectConstants.glsl()
                        + constant("SEA_LEVEL", StreetGrid.SEA_LEVEL)
                        + constant("GROUND_LIGHT_METRES", GroundLight.METRES)
                        + constant("GROUND_LIGHT_SECOND_X", GroundLight.SECOND_X)
                        + constant("INK_HEADROOM", Canvas.HEADROOM)
                        + constant("MOST_CLUMPS", MeadowPass.MOST_CLUMPS)
                        + constant("CLUMP_TRIANGLES", MeadowPass.CLUMP_TRIANGLES)
                        + constant("TILE_CELLS", Tile.CELLS)
                        + constant("UV_RANGE", VertexStore.UV_RANGE)
                        + constant("RETREAT_RANGE", VertexStore.RETREAT_RANGE)
                        + constant("REACH_RANGE", VertexStore.REACH_RANGE));
    }

    /** The program in {@code shaders/NAME.glsl}, whose own blocks and samplers follow the shared ones in this order. */
    public Program program(String name, List<String> ownBlocks, List<String> ownSamplers) {
        List<String> blocks = new ArrayList<>(List.of("Frame"));
        blocks.addAll(ownBlocks);
        List<String> samplers = new ArrayList<>(List.of("oldShadow", "newShadow", "groundLight", "cloudSheet"));
        samplers.addAll(ownSamplers);
        return gpu.program(library.load(name, blocks, samplers));
    }

    /** Declares a float, or a vector of several. They are in thousandths, because floats print differently in the browser. */
    public static String constant(String name, float... values) {
        String type = values.length == 1 ? "float" : "vec" + values.length;
        StringBuilder thousandths = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            thousandths.append(i == 0 ? "" : ", ").append(Math.round(values[i] * 1000));
        }
        return "const " + type + " " + name + " = " + type + "(" + thousandths + ") / 1000.0;\n";
    }
}
