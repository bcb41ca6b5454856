package shadeverse.art.props.park;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.art.paint.Canvas;
import shadeverse.art.paint.Ink;
import shadeverse.art.paint.Noise;
import shadeverse.art.paint.Tile;
import shadeverse.art.scenery.Outline;

/** The tiles of tufts, each drawn in a circle of radius 1. The tint is the darker leaf; the trim is the lighter, or a flower. */
public final class Leaves {
    public static final Tile BROAD = Tile.cutOut(2, 2, Leaves::broad);
    static final Tile NEEDLES = Tile.cutOut(2, 2, Leaves::needles);
    public static final Tile FLOWERS = Tile.cutOut(2, 2, Leaves::flowers);
    static final Tile PADS = Tile.cutOut(2, 2, Leaves::pads);

    /** Not a tuft: it lies flat on the water. */
    static final Tile LILY_PADS = Tile.cutOut(2, 2, Leaves::lilyPads);

    /** Not a tuft: a palm's rib runs up the middle. */
    static final Tile FROND = Tile.cutOut(2, 4, Leaves::frond);

    /** What is painted of BROAD, and of PADS. */
    public static final Outline BROAD_OUTLINE =
            Outline.of(-0.05f, -0.92f, 0.93f, -0.54f, 0.87f, 0.48f, 0.02f, 1, -0.83f, 0.5f, -0.97f, -0.5f);

    static final Outline PADS_OUTLINE = Outline.of(-1, -0.45f, 1, -0.45f, 0.8f, 0.62f, -0.8f, 0.62f);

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

    /** Sprays of needles that point up and out, heaped into a cloud with a flat underside. */
    private static void pads(Canvas canvas) {
        canvas.from(1, 0.8f).line(-0.55f, 0.05f, 0.55f, 0.05f, 0.26f, Ink.TINT.masked());
        int sprays = 26;
        for (int spray = 0; spray < sprays; spray++) {
            float high = 1 - spray / (sprays - 1f);
            float x = (2 * (spray * 0.618f % 1) - 1) * (0.68f - 0.45f * high * high);
            float y = 0.62f * high - 0.14f;
            Ink ink = Ink.TINT
                    .mix(Ink.TRIM, high * (0.6f + 0.4f * Noise.hash(spray, 5)))
                    .masked();
            canvas.disc(x, y + 0.04f, 0.1f, ink);
            for (int needle = 0; needle < 8; needle++) {
                leaf(canvas, x, y, needle * 32 - 22f, 0.2f + 0.12f * Noise.hash(spray, needle), 0.04f, ink);
            }
        }
    }

    /** A solid dome of big blooms on a collar of leaves. The ground is a little below the middle. */
    private static void flowers(Canvas canvas) {
        canvas.from(1, 0.75f).disc(0, 0.1f, 0.68f, Ink.TINT.shade(0.75f).masked());
        for (int blade = 0; blade < 15; blade++) {
            Ink ink = Ink.TINT.shade(0.85f + 0.3f * Noise.hash(blade, 8)).masked();
            leaf(canvas, 0, 0, blade * 17 - 29f, 0.85f + 0.12f * Noise.hash(blade, 9), 0.17f, ink);
        }
        int blooms = 17;
        for (int bloom = blooms; bloom > 0; bloom--) {
            float out = (float) Math.sqrt((bloom - 0.5f) / blooms);
            float x = 0.66f * out * MathUtils.cosDeg(bloom * GOLDEN_ANGLE);
            float y = 0.44f + 0.42f * out * MathUtils.sinDeg(bloom * GOLDEN_ANGLE) - 0.3f * x * x;
            Ink ink = Ink.TRIM
                    .shade(0.84f + 0.2f * y + 0.1f * Noise.hash(bloom, 11))
                    .masked();
            canvas.disc(x, y - 0.02f, 0.17f, Ink.TRIM.shade(0.62f).masked());
            for (int petal = 0; petal < 5; petal++) {
                float angle = petal * 72f + bloom * 20;
                canvas.disc(x + 0.095f * MathUtils.cosDeg(angle), y + 0.095f * MathUtils.sinDeg(angle), 0.078f, ink);
            }
            canvas.disc(x, y, 0.04f, Ink.TRIM.shade(0.6f).masked());
        }
    }

    /** Round leaves of several sizes, each with a dark rim and a notch. */
    private static void lilyPads(Canvas canvas) {
        canvas.from(1, 1);
        for (int pad = 0; pad < 12; pad++) {
            float out = 0.8f * (float) Math.sqrt(pad / 11f);
            float x = out * MathUtils.cosDeg(pad * GOLDEN_ANGLE);
            float y = out * MathUtils.sinDeg(pad * GOLDEN_ANGLE);
            float radius = 0.24f - 0.12f * out * Noise.hash(pad, 61) - 0.06f * out;
            canvas.disc(x, y, radius, Ink.TINT.shade(0.6f).masked())
                    .disc(
                            x,
                            y,
                            radius - 0.018f,
                            Ink.TINT.mix(Ink.TRIM, Noise.hash(pad, 62)).masked());
            leaf(canvas, x, y, pad * 83, radius * 1.7f, radius * 0.22f, Ink.NONE);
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
                Ink ink = Ink.TINT
                        .mix(Ink.TRIM, 0.55f * along + 0.3f * Noise.hash(side, pair))
                        .masked();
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
