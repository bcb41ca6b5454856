package shadeverse.art.hero;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Skin;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;

/** The recipe for Ghost: a white fencing coat with split tails, pink boots and gloves, a plum mask and a high ponytail. */
final class GhostModel extends Recipe {
    private static final int WHITE = 0xFAF6F2;
    private static final int LEGGINGS = 0xF4EEEE;
    private static final int PINK = 0xE8488F;
    private static final int ROSE = 0xB82E72;
    private static final int PLUM = 0x4A2450;
    private static final int HAIR = 0x47265A;
    private static final int HAIR_TIP = 0x9A3480;
    private static final int SKIN = 0xC98F72;
    private static final int LENS = 0xFFFFFF;
    private static final int GLEAM = 0xFF5FA8;

    GhostModel(Detail detail) {
        super(detail);
    }

    /** The colour of the scarf, which pales from the knot (0) to the tips (1). */
    static int cloth(float down) {
        return Pixels.mix(0xD23680, 0xF2609F, down);
    }

    @Override
    Mesh figure() {
        return torso().add(sash())
                .skin(Binding::trunk)
                .add(skirt(), muffler(), hair(), ponytail(), legs(leg().add(boot())), arms(arm().add(glove())));
    }

    private Mesh torso() {
        return flesh(
                        20,
                        tip(0, 0.900f, 0.005f),
                        oval(0, 0.95f, 0.008f, 0.120f, 0.085f),
                        oval(0, 1.05f, 0.004f, 0.128f, 0.090f),
                        oval(0, 1.16f, -0.010f, 0.102f, 0.076f),
                        oval(0, 1.26f, -0.012f, 0.122f, 0.088f),
                        oval(0, 1.37f, -0.018f, 0.148f, 0.110f).squared(0.15f),
                        oval(0, 1.46f, -0.002f, 0.160f, 0.094f).squared(0.15f),
                        oval(0, 1.52f, 0.006f, 0.150f, 0.066f),
                        oval(0, 1.565f, 0.008f, 0.052f, 0.048f),
                        tip(0, 1.64f, 0.008f))
                .bend(p -> {
                    swell(p, 0.07f, 1.42f, 0.09f, 0.070f, 0.012f); // shoulder blades
                    swell(p, 0, 1.24f, 0.08f, 0.060f, -0.010f); // the hollow of the spine
                    swell(p, 0.05f, 1.36f, -0.12f, 0.080f, -0.020f); // chest
                })
                .paint(WHITE);
    }

    /** Cut away above the hips in front and at the sides, where a thigh rises, and split behind into short tails. */
    private Mesh skirt() {
        Ring hem = oval(0, 0.955f, 0.014f, 0.198f, 0.128f);
        Ring band = oval(0, 0.985f, 0.012f, 0.186f, 0.122f);
        Mesh cloth = flesh(
                        24,
                        band,
                        oval(0, 1.035f, 0.008f, 0.164f, 0.112f),
                        oval(0, 1.085f, 0.002f, 0.138f, 0.100f),
                        oval(0, 1.140f, -0.008f, 0.104f, 0.078f))
                .paint(WHITE);
        return cloth.add(
                        loft(24, hem, band).paint(PINK),
                        loft(24, tip(0, 1.05f, 0.01f), hem).paint(ROSE))
                .bend(p -> {
                    float low = MathUtils.clamp((1.14f - p.y) / 0.185f, 0, 1);
                    float behind = Ramps.smooth(-0.03f, 0.11f, p.z);
                    float tail = behind * Math.max(0, 1 - Math.abs(Math.abs(p.x) - 0.1f) / 0.1f);
                    p.x *= 1 - 0.18f * low * (1 - behind);
                    p.add(
                            0,
                            low * (0.1f * (1 - behind) - 0.12f * low * tail),
                            low * (0.02f * (1 - behind) + 0.02f * tail));
                })
                .skin(Binding::skirt);
    }

    private Mesh sash() {
        return gear(
                        20,
                        oval(0, 1.105f, -0.004f, 0.110f, 0.080f),
                        oval(0, 1.106f, -0.004f, 0.134f, 0.100f),
                        oval(0, 1.150f, -0.009f, 0.114f, 0.088f),
                        oval(0, 1.200f, -0.011f, 0.117f, 0.089f),
                        oval(0, 1.201f, -0.011f, 0.095f, 0.070f))
                .paint(PLUM);
    }

    private Mesh leg() {
        return flesh(
                        14,
                        tip(0, 0.44f, 0.004f),
                        oval(0, 0.53f, -0.004f, 0.046f, 0.051f),
                        oval(0.001f, 0.62f, -0.006f, 0.056f, 0.062f),
                        oval(0.004f, 0.76f, -0.008f, 0.076f, 0.085f),
                        oval(0.000f, 0.89f, 0.000f, 0.082f, 0.092f),
                        oval(-0.016f, 0.98f, 0.006f, 0.066f, 0.078f),
                        tip(-0.030f, 1.04f, 0.005f))
                .paint(LEGGINGS);
    }

    /** It rises to a point over the knee. */
    private Mesh boot() {
        Mesh shaft = flesh(
                        12,
                        tip(0, 0.04f, 0.010f),
                        oval(0, 0.09f, 0.008f, 0.036f, 0.046f),
                        oval(0, 0.17f, 0.006f, 0.031f, 0.037f),
                        oval(0.002f, 0.28f, 0.012f, 0.044f, 0.050f),
                        oval(0.003f, 0.39f, 0.016f, 0.056f, 0.064f),
                        oval(0.001f, 0.48f, 0.002f, 0.056f, 0.064f))
                .add(loft(12, oval(0.001f, 0.48f, 0.002f, 0.056f, 0.064f), tip(0, 0.481f, 0)))
                .bend(p -> p.y += 0.10f * Ramps.smooth(0.39f, 0.48f, p.y) * Ramps.smooth(-0.05f, 0.08f, -p.z))
                .paint(PINK);
        return shaft.add(foot(PINK, WHITE).scale(0.82f, 0.95f, 0.88f));
    }

    private Mesh arm() {
        return flesh(
                        12,
                        tip(0, 1.09f, 0),
                        oval(0, 1.13f, 0.000f, 0.037f, 0.040f),
                        oval(0, 1.19f, 0.003f, 0.035f, 0.038f),
                        oval(0, 1.30f, 0.000f, 0.043f, 0.050f),
                        oval(-0.001f, 1.40f, 0.000f, 0.046f, 0.052f),
                        oval(-0.004f, 1.48f, 0.000f, 0.056f, 0.058f),
                        oval(-0.012f, 1.522f, 0.000f, 0.040f, 0.044f),
                        tip(-0.020f, 1.535f, 0))
                .paint(WHITE);
    }

    /** A gauntlet that flares toward the elbow. */
    private Mesh glove() {
        return gear(
                        12,
                        round(0, 0.915f, 0, 0.020f),
                        oval(0, 0.935f, 0, 0.025f, 0.029f),
                        oval(0, 1.030f, 0, 0.037f, 0.040f),
                        oval(0, 1.125f, 0, 0.050f, 0.052f),
                        round(0, 1.123f, 0, 0.030f))
                .bend(p -> p.y += 0.05f * Ramps.smooth(1.05f, 1.12f, p.y) * Ramps.smooth(-0.03f, 0.06f, p.z))
                .add(hand().scale(0.86f, 1, 0.82f))
                .paint(PINK);
    }

    /** The turn of the scarf round her neck, clear of her chin. */
    private Mesh muffler() {
        return flesh(
                        16,
                        oval(0, 1.520f, 0.004f, 0.066f, 0.058f),
                        oval(0, 1.536f, 0.004f, 0.088f, 0.078f),
                        oval(0, 1.560f, 0.004f, 0.076f, 0.070f),
                        oval(0, 1.580f, 0.004f, 0.060f, 0.060f),
                        oval(0, 1.598f, 0.004f, 0.054f, 0.056f),
                        oval(0, 1.604f, 0.004f, 0.030f, 0.030f))
                .bend(p -> p.y -= 0.03f * Ramps.smooth(-0.02f, 0.09f, -p.z))
                .paint(cloth(0))
                .add(loft(8, round(0, 1.56f, 0.004f, 0.037f), round(0, 1.67f, -0.004f, 0.037f))
                        .paint(SKIN))
                .skin(Binding::hood);
    }

    /** Drawn back tight to the crown, with a fin swept back from each end of the mask. */
    private Mesh hair() {
        Mesh cap = flesh(
                        16,
                        tip(0, 1.615f, 0.030f),
                        oval(0, 1.652f, 0.024f, 0.066f, 0.064f),
                        oval(0, 1.725f, 0.016f, 0.083f, 0.088f),
                        oval(0, 1.785f, -0.004f, 0.086f, 0.108f),
                        oval(0, 1.832f, -0.002f, 0.058f, 0.076f),
                        tip(0, 1.852f, 0.004f))
                .paint(HAIR);
        Mesh fin = loft(
                        6,
                        tip(0.074f, 1.735f, -0.050f),
                        oval(0.086f, 1.742f, -0.005f, 0.010f, 0.020f),
                        oval(0.098f, 1.780f, 0.050f, 0.007f, 0.014f),
                        tip(0.116f, 1.835f, 0.125f))
                .paint(GLEAM)
                .glow(0.4f);
        Mesh tie = loft(8, round(0, 1.815f, 0.055f, 0.034f), round(0, 1.858f, 0.092f, 0.028f))
                .paint(GLEAM)
                .glow(0.4f);
        Mesh fringe = loft(
                        6,
                        tip(-0.04f, 1.835f, -0.06f),
                        oval(0.005f, 1.812f, -0.098f, 0.05f, 0.022f),
                        oval(0.058f, 1.782f, -0.092f, 0.024f, 0.018f),
                        tip(0.1f, 1.7f, -0.07f))
                .paint(HAIR_TIP);
        return enlarged(cap.add(fin.mirror(), tie, fringe)).skin(p -> Skin.rigid(Bone.HEAD.index(0)));
    }

    private Mesh ponytail() {
        return flesh(
                        10,
                        round(0, 1.835f, 0.072f, 0.020f),
                        oval(0, 1.885f, 0.125f, 0.036f, 0.030f),
                        oval(0, 1.868f, 0.195f, 0.052f, 0.042f),
                        oval(0, 1.770f, 0.235f, 0.058f, 0.044f),
                        oval(0, 1.650f, 0.232f, 0.042f, 0.032f),
                        oval(0, 1.540f, 0.240f, 0.022f, 0.018f),
                        tip(0, 1.440f, 0.280f))
                .paint(v -> Pixels.mix(HAIR, HAIR_TIP, Ramps.smooth(1.8f, 1.5f, v.position.y)))
                .move(0, 0.004f, 0.006f)
                .skin(Binding::ponytail);
    }

    @Override
    Mesh face() {
        Mesh skin = flesh(
                        12,
                        tip(0, 1.620f, -0.050f),
                        oval(0, 1.660f, -0.026f, 0.058f, 0.070f),
                        oval(0, 1.720f, -0.018f, 0.074f, 0.086f),
                        oval(0, 1.780f, -0.016f, 0.072f, 0.084f),
                        tip(0, 1.820f, -0.010f))
                .paint(SKIN);
        Mesh mask = onFace(
                        0,
                        0.25f,
                        0,
                        across -> 1.700f - 0.016f * Ease.sin(across / 2) + 0.035f * across * across,
                        across -> 1.775f + 0.02f * across)
                .paint(PLUM);
        Mesh eye = onFace(
                        0.018f,
                        0.19f,
                        0.004f,
                        across -> 1.716f + 0.048f * across * across - 0.02f * Ease.sin(across / 2),
                        across -> 1.722f + 0.044f * (float) Math.sqrt(across))
                .paint(LENS)
                .glow(1);
        Mesh lips = onFace(0, 0.045f, -0.014f, across -> 1.654f + 0.01f * across, across -> 1.665f)
                .paint(ROSE);
        return enlarged(skin.add(mask.add(eye, lips).mirror())).skin(p -> Skin.rigid(Bone.HEAD.index(0)));
    }

    /** Her head is a little larger than life, so that the mask reads from the game's camera. */
    private static Mesh enlarged(Mesh head) {
        return head.move(0, -1.8f, 0).scale(1.14f, 1.14f, 1.1f).move(0, 1.8f, 0);
    }

    private interface Line {
        float y(float across);
    }

    /** A patch between two lines, from one turn round the head to another, and these metres proud of the mask. */
    private static Mesh onFace(float from, float to, float proud, Line lower, Line upper) {
        return Shapes.sheet(6, 2, (column, row) -> {
            float across = column / 5f;
            float turn = MathUtils.lerp(from, to, across);
            return new Vector3(
                    -(0.084f + proud) * Ease.sin(turn),
                    (row == 0 ? lower : upper).y(across),
                    -0.018f - (0.097f + proud) * Ease.cos(turn));
        });
    }
}
