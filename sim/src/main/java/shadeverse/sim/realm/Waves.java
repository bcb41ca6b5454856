package shadeverse.sim.realm;

import com.badlogic.gdx.math.MathUtils;
import java.util.List;
import shadeverse.sim.Ticks;
import shadeverse.sim.city.StreetGrid;

/** The one surface of all water: a few sines, which grow with the depth, so that lakes and canals are calm. */
public final class Waves {
    /** Every wave repeats a whole number of times in this long. */
    public static final int PERIOD_SECONDS = 1200;

    /** Water up to this deep is flat. */
    public static final float CALM_DEPTH = 4.5f;

    /** From this depth on the waves have their full height. */
    public static final float ROUGH_DEPTH = 26;

    /** Adds {@code amplitude * sin(perX * x + perZ * z - perSecond() * seconds)} metres. */
    public record Wave(float amplitude, float perX, float perZ, int cycles) {
        public float perSecond() {
            return MathUtils.PI2 * cycles / PERIOD_SECONDS;
        }
    }

    /** Longest first. Each travels as fast as deep water carries its length. */
    public static final List<Wave> ALL = List.of(
            new Wave(0.55f, 0.052f, -0.083f, 187),
            new Wave(0.32f, 0.158f, -0.061f, 246),
            new Wave(0.18f, -0.092f, -0.271f, 320),
            new Wave(0.09f, 0.421f, -0.313f, 433));

    private Waves() {}

    /** The time of a tick within the period. */
    public static float seconds(int tick) {
        return (tick % (PERIOD_SECONDS * Ticks.PER_SECOND)) * Ticks.SECONDS;
    }

    /** The share of their full height that waves have over a bed of this height. */
    public static float strength(float bedHeight) {
        return MathUtils.clamp((StreetGrid.SEA_LEVEL - bedHeight - CALM_DEPTH) / (ROUGH_DEPTH - CALM_DEPTH), 0, 1);
    }

    /** The height of the surface, for a time within the period. */
    public static float height(float x, float z, float bedHeight, float seconds) {
        float strength = strength(bedHeight);
        float sum = 0;
        for (int i = 0; strength > 0 && i < ALL.size(); i++) {
            Wave wave = ALL.get(i);
            sum += wave.amplitude() * MathUtils.sin(wave.perX() * x + wave.perZ() * z - wave.perSecond() * seconds);
        }
        return StreetGrid.SEA_LEVEL + strength * sum;
    }
}
