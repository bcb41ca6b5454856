package shadeverse.art.hero;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.round;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.hero.rig.Bone;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.kit.Shapes;
import shadeverse.art.kit.Skin;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;

/** The recipe for Shadow. */
final class ShadowModel extends Recipe {
    private static final int NAVY = 0x222B5E;
    private static final int HOOD = 0x333B70;
    private static final int COWL = 0x1A1C36;
    private static final int CHARCOAL = 0x20222F;
    private static final int STEEL = 0x6C7299;
    private static final int BOOT = 0x41455F;
    private static final int HOLLOW = 0x12132A;
    private static final int VIOLET = 0x9B5CFF;
    private static final int SOLE = 0x7A48DC;
    private static final int LENS = 0xB98CFF;

    private static final int CAPE_TOP = 0x40268A;
    private static final int CAPE_HEM = 0x7440C8;

    ShadowModel(Detail detail) {
        super(detail);
    }

    /** The colour of the cape, which brightens from the shoulders (0) to the hem (1). */
    static int cloth(float down) {
        return Pixels.mix(CAPE_TOP, CAPE_HEM, down);
    }

    @Override
    Mesh figure() {
        return torso().add(belt(), cowl())
                .skin(Binding::trunk)
                .add(hood(), legs(leg().add(boot())), arms(arm().add(pauldron(), bracer(), hand().paint(CHARCOAL))));
    }

    private Mesh torso() {
        return flesh(
                        20,
                        tip(0, 0.895f, 0.005f),
                        oval(0, 0.93f, 0.008f, 0.105f, 0.085f),
                        oval(0, 1.00f, 0.010f, 0.152f, 0.108f),
                        oval(0, 1.08f, 0.000f, 0.134f, 0.094f),
                        oval(0, 1.16f, -0.008f, 0.124f, 0.090f),
                        oval(0, 1.26f, -0.008f, 0.156f, 0.108f).squared(0.1f),
                        oval(0, 1.37f, -0.008f, 0.200f, 0.132f).squared(0.2f),
                        oval(0, 1.46f, 0.000f, 0.212f, 0.122f).squared(0.2f),
                        oval(0, 1.53f, 0.008f, 0.185f, 0.085f),
                        oval(0, 1.59f, 0.010f, 0.070f, 0.060f),
                        tip(0, 1.63f, 0.010f))
                .bend(p -> {
                    swell(p, 0.09f, 1.41f, 0.12f, 0.085f, 0.020f); // shoulder blades
                    swell(p, 0, 1.27f, 0.10f, 0.060f, -0.012f); // the hollow of the spine
                    swell(p, 0.07f, 0.98f, 0.10f, 0.070f, 0.018f); // seat
                    swell(p, 0.09f, 1.40f, -0.13f, 0.080f, -0.018f); // chest
                })
                .paint(NAVY);
    }

    private Mesh leg() {
        return flesh(
                        16,
                        tip(0, 0.36f, 0.012f),
                        oval(0, 0.43f, 0.012f, 0.054f, 0.060f),
                        oval(0, 0.53f, -0.004f, 0.053f, 0.058f),
                        oval(0.002f, 0.62f, -0.006f, 0.064f, 0.070f),
                        oval(0.008f, 0.76f, -0.008f, 0.086f, 0.096f),
                        oval(0.004f, 0.89f, 0.000f, 0.089f, 0.102f),
                        oval(-0.008f, 1.00f, 0.008f, 0.074f, 0.090f),
                        tip(-0.020f, 1.07f, 0.005f))
                .paint(NAVY);
    }

    private Mesh boot() {
        Mesh shaft = flesh(
                        12,
                        tip(0, 0.04f, 0.010f),
                        oval(0, 0.09f, 0.008f, 0.044f, 0.054f),
                        oval(0, 0.17f, 0.006f, 0.039f, 0.045f),
                        oval(0.002f, 0.28f, 0.014f, 0.054f, 0.060f),
                        oval(0.003f, 0.38f, 0.018f, 0.068f, 0.076f))
                .paint(BOOT);
        Mesh cuff = gear(
                        12,
                        oval(0.003f, 0.375f, 0.018f, 0.064f, 0.072f),
                        oval(0.003f, 0.380f, 0.018f, 0.073f, 0.081f),
                        oval(0.003f, 0.435f, 0.010f, 0.073f, 0.081f),
                        oval(0.003f, 0.436f, 0.010f, 0.045f, 0.050f))
                .each(v -> v.position.y +=
                        Ramps.smooth(0.38f, 0.435f, v.position.y) * 0.12f * Ramps.smooth(-0.04f, 0.08f, -v.position.z))
                .paint(STEEL);
        return shaft.add(cuff, foot(BOOT, SOLE));
    }

    private Mesh arm() {
        return flesh(
                        12,
                        tip(0, 1.07f, 0),
                        oval(0, 1.12f, 0.000f, 0.047f, 0.050f),
                        oval(0, 1.19f, 0.004f, 0.043f, 0.047f),
                        oval(0, 1.29f, -0.002f, 0.056f, 0.068f),
                        oval(-0.002f, 1.39f, 0.002f, 0.058f, 0.066f),
                        oval(-0.008f, 1.48f, 0.000f, 0.070f, 0.072f),
                        tip(-0.022f, 1.545f, 0))
                .paint(NAVY);
    }

    /** A plate over the shoulder, cut to a point down the arm. */
    private Mesh pauldron() {
        return gear(
                        16,
                        oval(0, 1.440f, 0, 0.040f, 0.045f),
                        oval(0.002f, 1.441f, 0, 0.080f, 0.084f),
                        oval(0.002f, 1.455f, 0, 0.083f, 0.087f),
                        oval(-0.002f, 1.495f, 0, 0.080f, 0.083f),
                        oval(-0.012f, 1.532f, 0, 0.062f, 0.064f),
                        oval(-0.022f, 1.552f, 0, 0.034f, 0.036f),
                        tip(-0.026f, 1.557f, 0))
                .paint(STEEL)
                .each(v -> {
                    float hem = Ramps.smooth(1.53f, 1.45f, v.position.y);
                    float point =
                            Math.max(0, 1 - Math.abs(v.position.z) / 0.085f) * Ramps.smooth(0, 0.05f, v.position.x);
                    v.position.add(0.014f * hem * point, -hem * (0.3f * v.position.x + 0.04f * point), 0);
                });
    }

    private Mesh bracer() {
        return gear(
                        12,
                        round(0, 0.925f, 0, 0.026f),
                        oval(0, 0.927f, 0, 0.039f, 0.043f),
                        oval(0, 0.955f, 0, 0.037f, 0.041f),
                        oval(0, 1.030f, 0, 0.049f, 0.052f),
                        oval(0, 1.110f, 0, 0.061f, 0.063f),
                        round(0, 1.108f, 0, 0.040f))
                // The outer edge rises to a point beside the elbow.
                .each(v -> v.position.mulAdd(
                        new Vector3(0.016f, 0.095f, 0),
                        Ramps.smooth(1.04f, 1.10f, v.position.y) * Ramps.smooth(0.01f, 0.07f, v.position.x)))
                .paint(STEEL);
    }

    private Mesh belt() {
        Mesh belt = gear(
                        20,
                        oval(0, 1.045f, 0.004f, 0.130f, 0.090f),
                        oval(0, 1.046f, 0.004f, 0.158f, 0.116f),
                        oval(0, 1.095f, 0.000f, 0.143f, 0.104f),
                        oval(0, 1.096f, 0.000f, 0.120f, 0.080f))
                // It rides high on the hips and dips to a point, front and back.
                .each(v -> v.position.y += 0.24f * Math.abs(v.position.x) - 0.016f)
                .paint(STEEL);
        Mesh pouch = Shapes.box(0.062f, 0.075f, 0.04f, 0.01f)
                .turn(Vector3.Z, 10)
                .turn(Vector3.Y, 58)
                .move(0.140f, 1.06f, 0.068f)
                .paint(CHARCOAL);
        return detail == Detail.HULL ? belt : belt.add(pouch.mirror());
    }

    /** The folds of cloth round the neck, from under which the cape hangs. */
    private Mesh cowl() {
        return flesh(
                        20,
                        oval(0, 1.490f, 0.004f, 0.170f, 0.110f),
                        oval(0, 1.500f, 0.004f, 0.212f, 0.146f),
                        oval(0, 1.555f, 0.008f, 0.170f, 0.128f),
                        oval(0, 1.600f, 0.008f, 0.124f, 0.112f),
                        oval(0, 1.630f, 0.020f, 0.080f, 0.070f))
                .bend(p -> p.y += (0.28f * Math.abs(p.x) - 0.028f) * Ramps.smooth(1.62f, 1.50f, p.y))
                .paint(COWL);
    }

    private Mesh hood() {
        Ring opening = oval(0, 1.705f, -0.100f, 0.088f, 0.125f);
        Ring hem = oval(0, 1.705f, -0.103f, 0.080f, 0.117f);
        Mesh outside = flesh(
                        20,
                        opening,
                        oval(0, 1.705f, -0.050f, 0.103f, 0.137f),
                        oval(0, 1.705f, 0.015f, 0.104f, 0.139f),
                        oval(0, 1.705f, 0.075f, 0.086f, 0.126f),
                        oval(0, 1.705f, 0.125f, 0.050f, 0.088f),
                        oval(0, 1.705f, 0.165f, 0.020f, 0.036f),
                        tip(0, 1.705f, 0.245f))
                .paint(HOOD);
        Mesh piping = loft(20, hem, opening).paint(VIOLET).glow(0.6f);
        Mesh lining = loft(20, hem, tip(0, 1.705f, 0.03f)).invert().paint(HOLLOW);
        return outside.add(piping, lining)
                .bend(p -> {
                    float crown = Ramps.smooth(1.73f, 1.85f, p.y);
                    float ridge = Math.max(0, 1 - Math.abs(p.x) / 0.08f);
                    float front = Ramps.smooth(-0.02f, 0.11f, -p.z);
                    // A pointed arch: the peak juts over the brow, the sides fall wide and the point hangs behind.
                    p.x *= 1
                            + 0.05f * (float) Math.sin(55 * (p.y + 0.6f * p.z)) * (1 - crown) * (1 - front)
                            + 0.08f
                            - 0.30f * crown
                            + 0.85f * Ramps.smooth(1.74f, 1.56f, p.y) * (1 - 0.7f * front);
                    p.y += crown * ridge * (0.032f - 0.040f * front) - 0.17f * Ramps.smooth(0.03f, 0.27f, p.z);
                    p.z -= front * crown * (0.03f + 0.05f * ridge);
                })
                .skin(Binding::hood);
    }

    @Override
    Mesh face() {
        Mesh mask = flesh(
                        12,
                        tip(0, 1.595f, -0.085f),
                        oval(0, 1.635f, -0.045f, 0.052f, 0.066f),
                        oval(0, 1.700f, -0.020f, 0.074f, 0.092f),
                        oval(0, 1.770f, -0.015f, 0.074f, 0.092f),
                        tip(0, 1.830f, -0.010f))
                .paint(0x242640);
        Mesh lens = Shapes.extrude(0.016f, 0, 0.010f, 1.714f, 0.042f, 1.712f, 0.060f, 1.746f, 0.036f, 1.732f)
                .bend(p -> p.z += 9 * p.x * p.x - 0.112f)
                .paint(LENS)
                .glow(1);
        return mask.add(lens.mirror()).skin(p -> Skin.rigid(Bone.HEAD.index(0)));
    }
}
