package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;

/** The tiles of tufts, each drawn in a circle of radius 1. The tint is the darker leaf; the trim is the lighter, or a flower. */
final class Leaves {
    static final Tile BROAD = Tile.cutOut(2, 2, Leaves::broad);
    static final Tile NEEDLES = Tile.cutOut(2, 2, Leaves::needles);
    static final Tile FLOWERS = Tile.cutOut(2, 2, Leaves::flowers);

    private static final float GOLDEN_ANGLE = 137.5f;

    private Leaves() {}

    /** Sprays of leaves in a sunflower's spiral, from the rim inward, paler toward the top. */
    private static void broad(Canvas canvas) {
        canvas.from(1, 1).disc(0, 0, 0.6f, Ink.TINT.masked());
        int sprays = 34;
        for (int spray = sprays; spray > 0; spray--) {
            float angle = spray * GOLDEN_ANGLE;
            float out = 0.74f * (float) Math.sqrt((float) spray / sprays) * (0.86f + 0.14f * Noise.hash(spray, 1));
            float x = out * MathUtils.cosDeg(angle);
            float y = out * MathUtils.sinDeg(angle);
            float pale = MathUtils.clamp(0.3f + 0.6f * y + 0.5f * (Noise.hash(spray, 2) - 0.5f), 0, 1);
            Ink ink = Ink.TINT.mix(Ink.TRIM, pale).masked();
            canvas.disc(x, y, 0.1f, ink);
            for (int leaf = 0; leaf < 6; leaf++) {
                leaf(canvas, x, y, angle + leaf * 55 - 140 + 30 * Noise.hash(spray, leaf + 5), 0.23f, 0.06f, ink);
            }
        }
    }

    /** A bough that droops from its top. */
    private static void needles(Canvas canvas) {
        canvas.from(1, 1);
        for (int tier = 0; tier < 4; tier++) {
            Ink ink = Ink.TINT.mix(Ink.TRIM, tier / 3f).masked();
            for (int needle = 0; needle < 13; needle++) {
                float angle = -172 + needle * 13.6f + 8 * Noise.hash(tier, needle);
                float length = (0.95f - tier * 0.17f) * (0.75f + 0.25f * Noise.hash(needle, tier));
                leaf(canvas, 0, 0.1f + tier * 0.17f, angle, length, 0.075f, ink);
            }
        }
    }

    /** Blades that fan from the ground, which is a little below the middle, with blooms among them. */
    private static void flowers(Canvas canvas) {
        canvas.from(1, 0.5f);
        for (int blade = 0; blade < 22; blade++) {
            float lean = Noise.hash(blade, 7) * 2 - 1;
            Ink ink = Ink.TINT.shade(0.85f + 0.3f * Noise.hash(blade, 8)).masked();
            leaf(canvas, lean * 0.45f, -0.2f, 90 - lean * 32, 0.75f + 0.45f * Noise.hash(blade, 9), 0.07f, ink);
        }
        for (int bloom = 0; bloom < 11; bloom++) {
            float x = bloom * 0.15f - 0.75f;
            float y = 0.45f + 0.6f * Noise.hash(bloom, 10) - 0.35f * x * x;
            canvas.disc(
                    x,
                    y,
                    0.115f,
                    Ink.TRIM.shade(0.9f + 0.2f * Noise.hash(bloom, 11)).masked());
        }
    }

    private static void leaf(Canvas canvas, float x, float y, float angle, float length, float halfWidth, Ink ink) {
        float cos = MathUtils.cosDeg(angle);
        float sin = MathUtils.sinDeg(angle);
        float midX = x + cos * length * 0.55f;
        float midY = y + sin * length * 0.55f;
        canvas.polygon(
                ink,
                x,
                y,
                midX + sin * halfWidth,
                midY - cos * halfWidth,
                x + cos * length,
                y + sin * length,
                midX - sin * halfWidth,
                midY + cos * halfWidth);
    }
}
