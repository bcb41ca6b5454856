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

    /** Not a tuft: a palm's rib runs up the middle. */
    static final Tile FROND = Tile.cutOut(2, 4, Leaves::frond);

    private static final float GOLDEN_ANGLE = 137.5f;

    private Leaves() {}

    /** Lobes of unequal size, as x, y and radius from the back to the front, so that no tuft reads as a disc. */
    private static void broad(Canvas canvas) {
        float[] lobes = {
            -0.5f, -0.25f, 0.3f, 0.46f, -0.3f, 0.3f, -0.05f, -0.36f, 0.3f, 0.42f, 0.24f, 0.3f, -0.36f, 0.2f, 0.34f,
            0.02f, 0.44f, 0.32f, 0.04f, 0, 0.3f
        };
        canvas.from(1, 1).disc(0, 0, 0.45f, Ink.TINT.masked());
        for (int lobe = 0; lobe < lobes.length; lobe += 3) {
            lobe(canvas, lobes[lobe], lobes[lobe + 1], lobes[lobe + 2], lobe);
        }
    }

    /** Leaves in a sunflower's spiral, from the rim inward, paler toward the top. */
    private static void lobe(Canvas canvas, float centreX, float centreY, float radius, int seed) {
        int leaves = 30;
        canvas.disc(
                centreX,
                centreY,
                radius * 0.85f,
                Ink.TINT.mix(Ink.TRIM, Math.max(0, centreY)).masked());
        for (int leaf = leaves; leaf > 0; leaf--) {
            float angle = leaf * GOLDEN_ANGLE + seed * 40;
            float out = radius * (float) Math.sqrt((float) leaf / leaves);
            float rise = out * MathUtils.sinDeg(angle);
            float pale = 0.3f + 0.45f * centreY + 1.1f * rise + 0.3f * (Noise.hash(leaf, seed) - 0.5f);
            Ink ink = Ink.TINT.mix(Ink.TRIM, MathUtils.clamp(pale, 0, 1)).masked();
            float turn = 80 * (Noise.hash(seed, leaf) - 0.5f);
            leaf(
                    canvas,
                    centreX + 0.9f * out * MathUtils.cosDeg(angle),
                    centreY + 0.9f * rise,
                    angle + turn,
                    0.2f,
                    0.062f,
                    ink);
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
        for (int blade = 0; blade < 44; blade++) {
            float lean = Noise.hash(blade, 7) * 2 - 1;
            Ink ink = Ink.TINT.shade(0.85f + 0.3f * Noise.hash(blade, 8)).masked();
            leaf(canvas, lean * 0.5f, -0.35f, 90 - lean * 22, 0.85f + 0.55f * Noise.hash(blade, 9), 0.1f, ink);
        }
        for (int bloom = 0; bloom < 11; bloom++) {
            float x = bloom * 0.15f - 0.75f;
            float y = 0.3f + 0.65f * Noise.hash(bloom, 10) - 0.35f * x * x;
            canvas.disc(
                    x,
                    y,
                    0.115f,
                    Ink.TRIM.shade(0.9f + 0.2f * Noise.hash(bloom, 11)).masked());
        }
    }

    /** Leaflets in pairs, longest a third of the way up, and swept further forward toward the tip. */
    private static void frond(Canvas canvas) {
        int pairs = 19;
        for (int pair = 0; pair < pairs; pair++) {
            float along = pair / (pairs - 1f);
            float sweep = 24 + 46 * along * along;
            for (int side = -1; side <= 1; side += 2) {
                float length = (0.6f + 1.75f * along * (1 - along)) * (0.9f + 0.1f * Noise.hash(pair, side));
                Ink ink = Ink.TINT.mix(Ink.TRIM, 0.55f * along + 0.3f * Noise.hash(side, pair)).masked();
                leaf(canvas, 1, 0.35f + 3 * along, 90 - side * (90 - sweep), length, 0.072f, ink);
            }
        }
        canvas.polygon(Ink.TRIM.masked(), 0.93f, 0, 1.07f, 0, 1.02f, 3.9f, 0.98f, 3.9f);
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
