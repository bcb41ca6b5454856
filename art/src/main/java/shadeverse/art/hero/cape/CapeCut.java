package shadeverse.art.hero.cape;

import static com.badlogic.gdx.math.MathUtils.lerp;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.Ease;

/** The tailor's pattern: a fan of ribs from the shoulders, in four folds whose ridges end in the points of the hem. */
public final class CapeCut {
    public static final int FOLDS = 4;

    private static final float HALF_COLLAR = 0.215f;
    private static final float LENGTH = 1.24f;
    private static final float SCALLOP = 0.10f;
    private static final float WING_SCALLOP = 0.44f;

    private CapeCut() {}

    /** From -1 at the left edge to 1 at the right. */
    public static float across(int column) {
        return 2f * column / (Cape.COLUMNS - 1) - 1;
    }

    /** Where a rib leaves the cowl, in the chest's frame. */
    static Vector3 root(float across, Vector3 out) {
        return out.set(HALF_COLLAR * across, 0.235f + 0.03f * across * across, 0.135f - 0.075f * across * across);
    }

    /** Degrees from the middle rib to this one. A wing rises to the fist and falls away beyond it. */
    static float fan(float across, float down, float gale, float wings) {
        float outer = across * across;
        float wing = lerp(30 + 72 * Ease.between(0.1f, 0.6f, down), 112 - 48 * down * down, outer * outer);
        return across * lerp(24 - 4 * gale, wing, wings);
    }

    /** A wing dips under the arm by these metres in a row, so that the arm shows as its bone. */
    static float dip(float across, float down, float wings) {
        return wings * across * across * 0.085f * Ease.between(0.45f, 0, down);
    }

    /** The side that the cloth streams to is the longer, which draws it out to a point. Wings leave the legs bare. */
    static float length(float across, float aside, float wings) {
        return lerp(
                LENGTH * (1 + 0.13f * across * aside),
                0.80f + 0.55f * Math.abs(across) + 0.35f * across * across,
                wings);
    }

    /** 1 on the ridge of a fold and -1 in its trough. */
    static float ridge(float across) {
        return Ease.cos(across * FOLDS / 2);
    }

    /** The metres that the hem takes off a rib. */
    static float scallop(float across, float wings) {
        return lerp(SCALLOP, WING_SCALLOP * (0.45f + 0.75f * Math.abs(across)), wings)
                * Math.abs(Ease.sin(across * FOLDS / 4));
    }
}
