package shadeverse.view.water;

import static shadeverse.view.Shaders.constant;

import shadeverse.art.water.BlockGrid;
import shadeverse.art.water.RippleTile;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.realm.Waves;

/** The numbers that the water's shaders share with Java. */
public final class WaterConstants {
    /** No crest is higher above the level, and no trough lower. */
    static final float TALLEST_WAVE = tallestWave();

    public static final float HIGHEST_CREST = StreetGrid.SEA_LEVEL + TALLEST_WAVE;

    /** An eye below this height has its whole lens under the lowest trough. */
    public static final float SUBMERGED = StreetGrid.SEA_LEVEL - TALLEST_WAVE - 1.2f;

    /** From below, nothing shows past this distance. */
    public static final float UNDERWATER_SIGHT = 60;

    private interface Measure {
        float of(Waves.Wave wave);
    }

    private WaterConstants() {}

    public static String glsl() {
        return eachWave("WAVE_AMPLITUDES", Waves.Wave::amplitude)
                + eachWave("WAVE_PER_X", Waves.Wave::perX)
                + eachWave("WAVE_PER_Z", Waves.Wave::perZ)
                + eachWave("WAVE_CYCLES", Waves.Wave::cycles)
                + constant("CALM_DEPTH", Waves.CALM_DEPTH)
                + constant("ROUGH_DEPTH", Waves.ROUGH_DEPTH)
                + constant("UNDERWATER_SIGHT", UNDERWATER_SIGHT)
                + constant("WAVES_GONE", SurfaceMesh.WAVES_GONE)
                + constant("WATER_INDEX", RippleTile.INDEX)
                + constant("RIPPLE_PIXELS", RippleTile.PIXELS)
                + constant("DEEPEST_STORED", Chart.DEEPEST)
                + constant("CHART_ORIGIN", Chart.PLOT.minX(), Chart.PLOT.minZ())
                + constant("CHART_METRES", Chart.PLOT.width(), Chart.PLOT.depth())
                + constant("BLOCK_METRES", BlockGrid.METRES)
                + constant("BLOCK_TALLEST", BlockGrid.TALLEST)
                + constant("BLOCK_ORIGIN", BlockGrid.MIN_X, BlockGrid.MIN_Z)
                + constant("BLOCK_CELLS", BlockGrid.COLUMNS, BlockGrid.ROWS)
                + "const int MOST_SPECKS = " + Specks.MOST + ";\n";
    }

    private static String eachWave(String name, Measure measure) {
        float[] values = new float[Waves.ALL.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = measure.of(Waves.ALL.get(i));
        }
        return constant(name, values);
    }

    private static float tallestWave() {
        float sum = 0;
        for (Waves.Wave wave : Waves.ALL) {
            sum += wave.amplitude();
        }
        return sum;
    }
}
