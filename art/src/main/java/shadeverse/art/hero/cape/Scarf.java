package shadeverse.art.hero.cape;

import static com.badlogic.gdx.math.MathUtils.lerp;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;

/** Ghost's scarf: two long tails from a knot at the nape, which fan into a swallow's wings. */
public final class Scarf extends CapeCut {
    private static final int RIBS = 5;

    /** The inner rib of each tail is this far across. */
    private static final float INNER = 0.1f;

    public Scarf() {
        super(2, RIBS, 0.68f, 80);
    }

    @Override
    public float across(int rib) {
        float step = (1 - INNER) / (RIBS - 1);
        return rib < RIBS ? -1 + step * rib : INNER + step * (rib - RIBS);
    }

    @Override
    Vector3 root(float across, Vector3 out) {
        return out.set(0.045f * across, 0.245f, 0.085f - 0.02f * across * across);
    }

    @Override
    float fan(float across, float down, float gale, float wings) {
        float outer = outward(across);
        float wing = lerp(56 + 4 * down, 84 - 30 * down * down, outer);
        return Math.signum(across) * lerp(13 + 5 * gale, wing, wings);
    }

    @Override
    float length(float across, float aside, float wings) {
        float outer = outward(across);
        return lerp(1.18f + 0.16f * Math.signum(across) * aside, 1 + 0.2f * outer + 0.4f * outer * outer, wings);
    }

    @Override
    float dip(float across, float down) {
        return Math.abs(across) * 0.12f * Ramps.smooth(0.6f, 0, down);
    }

    /** A tail widens like a willow leaf, and closes to a point. */
    @Override
    float spread(float across, float down) {
        float half = 0.03f * Ramps.smooth(0, 0.5f, down) - 0.05f * Ramps.smooth(0.78f, 1.05f, down);
        return Math.signum(across) * (2 * outward(across) - 1) * half;
    }

    @Override
    float phase(float across, float aside) {
        return across > 0 ? 0.22f : 0;
    }

    /** The right tail rides over the left. */
    @Override
    float belly(float across, float down) {
        return across > 0 ? 0.1f * down : 0;
    }

    @Override
    float twist(float across, float down) {
        return 0.8f * spread(across, down);
    }

    @Override
    float ridge(float across) {
        return 0.12f * Ease.cos(2 * outward(across));
    }

    @Override
    float scallop(float across, float wings) {
        return 0.16f * wings * Math.abs(Ease.sin(outward(across)));
    }

    /** From 0 on a tail's inner edge to 1 on its outer. */
    private static float outward(float across) {
        return (Math.abs(across) - INNER) / (1 - INNER);
    }
}
