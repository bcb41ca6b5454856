package shadeverse.art.hero.cape;

import static com.badlogic.gdx.math.MathUtils.lerp;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;
import shadeverse.sim.Ramps;

/** Shadow's cape: a fan of ribs from the shoulders, in four folds whose ridges end in the points of the hem. */
public final class Mantle extends CapeCut {
    public static final int FOLDS = 4;

    private static final float HALF_COLLAR = 0.215f;
    private static final float LENGTH = 1.24f;
    private static final float SCALLOP = 0.10f;
    private static final float WING_SCALLOP = 0.44f;

    public Mantle() {
        super(1, 4 * FOLDS + 1, 1, 150);
    }

    @Override
    public float across(int rib) {
        return 2f * rib / (columns - 1) - 1;
    }

    @Override
    float phase(float across, float aside) {
        return 0.14f * across * aside;
    }

    /** The middle of the hem stands off the line between its corners. */
    @Override
    float belly(float across, float down) {
        return 0.16f * down * (1 - across * across);
    }

    @Override
    float twist(float across, float down) {
        return 0;
    }

    @Override
    float spread(float across, float down) {
        return 0;
    }

    @Override
    Vector3 root(float across, Vector3 out) {
        return out.set(HALF_COLLAR * across, 0.235f + 0.03f * across * across, 0.135f - 0.075f * across * across);
    }

    /** A wing rises to the fist and falls away beyond it. */
    @Override
    float fan(float across, float down, float gale, float wings) {
        float outer = across * across;
        float wing = lerp(30 + 72 * Ramps.smooth(0.1f, 0.6f, down), 112 - 48 * down * down, outer * outer);
        return across * lerp(24 - 4 * gale, wing, wings);
    }

    @Override
    float dip(float across, float down) {
        return across * across * 0.085f * Ramps.smooth(0.45f, 0, down);
    }

    /** The side that the cloth streams to is the longer, which draws it out to a point. Wings leave the legs bare. */
    @Override
    float length(float across, float aside, float wings) {
        return lerp(
                LENGTH * (1 + 0.13f * across * aside),
                0.80f + 0.55f * Math.abs(across) + 0.35f * across * across,
                wings);
    }

    @Override
    float ridge(float across) {
        return Ease.cos(across * FOLDS / 2);
    }

    @Override
    float scallop(float across, float wings) {
        return lerp(SCALLOP, WING_SCALLOP * (0.45f + 0.75f * Math.abs(across)), wings)
                * Math.abs(Ease.sin(across * FOLDS / 4));
    }
}
