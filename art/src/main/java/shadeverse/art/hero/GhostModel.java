package shadeverse.art.hero;

import static shadeverse.art.kit.Ring.oval;
import static shadeverse.art.kit.Ring.tip;

import com.badlogic.gdx.math.Vector3;
import shadeverse.art.kit.Mesh;
import shadeverse.art.kit.Ring;
import shadeverse.art.paint.Pixels;
import shadeverse.sim.Ramps;

/** The recipe for Ghost: a short white jacket, a skirt of petals and tall boots over a plum suit, with a pink sash and scarf. */
final class GhostModel extends Recipe {
    static final int WHITE = 0xFAF6F2;
    static final int PINK = 0xE8488F;
    static final int ROSE = 0xB82E72;
    static final int PLUM = 0x43264F;

    private final GhostHead head;

    GhostModel(Detail detail) {
        super(detail);
        head = new GhostHead(this);
    }

    /** The colour of the scarf, which pales from the knot (0) to the tips (1). */
    static int cloth(float down) {
        return Pixels.mix(0xD23680, 0xF2609F, down);
    }

    @Override
    Mesh figure() {
        return torso().add(sash())
                .skin(Binding::trunk)
                .add(skirt(), muffler(), head.outline(), legs(thigh().add(boot())), arms(arm().add(sleeve(), glove())));
    }

    private Mesh torso() {
        return flesh(
                        20,
                        tip(0, 0.900f, 0.005f),
                        oval(0, 0.95f, 0.008f, 0.120f, 0.085f),
                        oval(0, 1.05f, 0.004f, 0.128f, 0.090f),
                        oval(0, 1.16f, -0.010f, 0.094f, 0.076f),
                        oval(0, 1.26f, -0.012f, 0.110f, 0.088f),
                        oval(0, 1.37f, -0.018f, 0.138f, 0.110f).squared(0.15f),
                        oval(0, 1.46f, -0.002f, 0.150f, 0.094f).squared(0.15f),
                        oval(0, 1.515f, 0.006f, 0.140f, 0.066f),
                        oval(0, 1.565f, 0.008f, 0.052f, 0.048f),
                        tip(0, 1.64f, 0.008f))
                .bend(p -> {
                    swell(p, 0.07f, 1.42f, 0.09f, 0.070f, 0.012f); // shoulder blades
                    swell(p, 0, 1.24f, 0.08f, 0.060f, -0.010f); // the hollow of the spine
                    swell(p, 0.05f, 1.36f, -0.12f, 0.080f, -0.026f); // chest
                })
                .paint(v -> v.position.y < 1.13f ? PLUM : WHITE);
    }

    /** Open in front, where a thigh rises. The petals lengthen toward the back. */
    private Mesh skirt() {
        return petal(138, 0.26f, WHITE)
                .add(petal(94, 0.38f, PINK).scale(0.94f, 1, 0.94f), petal(50, 0.48f, WHITE))
                .mirror()
                .add(petal(0, 0.5f, PINK))
                .skin(Binding::skirt);
    }

    /** It hangs from the sash, so many degrees round from the spine, and ends in a point of another colour. */
    private Mesh petal(float degrees, float length, int rgb) {
        float flare = 0.04f + 0.22f * length;
        Ring widest = oval(0, 1.14f - 0.72f * length, 0.132f + 0.7f * flare, 0.074f, 0.01f);
        Mesh blade = loft(
                8,
                widest,
                oval(0, 1.14f - 0.26f * length, 0.122f + 0.26f * flare, 0.054f, 0.01f),
                oval(0, 1.14f, 0.088f, 0.036f, 0.006f));
        return blade.paint(rgb)
                .add(loft(8, tip(0, 1.14f - length, 0.136f + flare), widest).paint(rgb == WHITE ? PINK : WHITE))
                .bend(p -> p.z -= 2 * p.x * p.x)
                .turn(Vector3.Y, degrees)
                .scale(1.2f, 1, 0.88f);
    }

    private Mesh sash() {
        return gear(
                        16,
                        oval(0, 1.095f, -0.004f, 0.110f, 0.080f),
                        oval(0, 1.096f, -0.004f, 0.140f, 0.104f),
                        oval(0, 1.190f, -0.011f, 0.106f, 0.090f),
                        oval(0, 1.191f, -0.011f, 0.095f, 0.070f))
                .paint(PINK);
    }

    private Mesh bow() {
        return loft(6, tip(0, 0, 0), oval(0, 0.12f, 0, 0.058f, 0.024f), tip(0, 0.15f, 0))
                .turn(Vector3.Z, -74)
                .move(-0.015f, 1.145f, 0.112f)
                .mirror()
                .paint(ROSE);
    }

    private Mesh thigh() {
        return flesh(
                        14,
                        oval(0.001f, 0.62f, -0.006f, 0.052f, 0.058f),
                        oval(0.004f, 0.76f, -0.008f, 0.076f, 0.085f),
                        oval(0.000f, 0.89f, 0.000f, 0.082f, 0.092f),
                        oval(-0.016f, 0.98f, 0.006f, 0.066f, 0.078f),
                        tip(-0.030f, 1.04f, 0.005f))
                .paint(PLUM);
    }

    /** It comes over the knee, to a pink cuff that rises to a point. */
    private Mesh boot() {
        Ring top = oval(0.001f, 0.61f, -0.006f, 0.060f, 0.066f);
        Mesh shaft = flesh(
                        12,
                        oval(0, 0.07f, 0.008f, 0.034f, 0.044f),
                        oval(0, 0.17f, 0.006f, 0.030f, 0.036f),
                        oval(0.003f, 0.38f, 0.016f, 0.055f, 0.064f),
                        oval(0, 0.49f, 0.002f, 0.046f, 0.053f),
                        oval(0, 0.55f, -0.006f, 0.051f, 0.058f),
                        top)
                .paint(WHITE);
        Mesh cuff = gear(12, top, oval(0.002f, 0.655f, -0.007f, 0.074f, 0.082f), tip(0, 0.65f, 0))
                .bend(p -> p.y += 0.07f * Ramps.smooth(0.62f, 0.655f, p.y) * Ramps.smooth(0, 0.1f, -p.z))
                .paint(PINK);
        return shaft.add(cuff, foot(PINK, PLUM).scale(0.78f, 0.95f, 0.86f));
    }

    private Mesh arm() {
        return flesh(
                        10,
                        oval(0, 1.10f, 0.000f, 0.035f, 0.038f),
                        oval(0, 1.19f, 0.003f, 0.032f, 0.035f),
                        oval(0, 1.27f, 0.000f, 0.038f, 0.044f),
                        oval(0, 1.39f, 0.000f, 0.04f, 0.046f))
                .paint(PLUM);
    }

    /** A bell, cut longer on the outside. */
    private Mesh sleeve() {
        Ring hem = oval(0.012f, 1.345f, 0, 0.064f, 0.07f);
        Ring band = oval(0.008f, 1.37f, 0, 0.06f, 0.066f);
        return flesh(
                        12,
                        band,
                        oval(-0.004f, 1.47f, 0, 0.049f, 0.054f),
                        oval(-0.016f, 1.515f, 0, 0.036f, 0.042f),
                        tip(-0.026f, 1.528f, 0))
                .paint(WHITE)
                .add(gear(12, tip(0, 1.346f, 0), hem, band).paint(PINK))
                .bend(p -> p.y -= 0.5f * p.x * Ramps.smooth(1.47f, 1.33f, p.y));
    }

    /** A gauntlet that flares toward the elbow. */
    private Mesh glove() {
        return gear(
                        10,
                        oval(0, 0.925f, 0, 0.027f, 0.031f),
                        oval(0, 1.030f, 0, 0.036f, 0.039f),
                        oval(0, 1.115f, 0, 0.048f, 0.050f),
                        tip(0, 1.113f, 0))
                .bend(p -> p.y += 0.07f * Ramps.smooth(1.05f, 1.11f, p.y) * Ramps.smooth(-0.02f, 0.06f, p.z))
                .paint(WHITE)
                .add(hand().scale(0.86f, 1, 0.82f).paint(PINK));
    }

    /** The turns of the scarf, wound up to her chin. */
    private Mesh muffler() {
        return flesh(
                        14,
                        oval(0, 1.505f, 0.002f, 0.07f, 0.066f),
                        oval(0, 1.545f, 0, 0.108f, 0.098f),
                        oval(0, 1.578f, 0.002f, 0.074f, 0.074f),
                        oval(0, 1.612f, 0.004f, 0.082f, 0.082f),
                        oval(0, 1.645f, 0.004f, 0.04f, 0.04f))
                .bend(p -> p.y -= 0.04f * Ramps.smooth(-0.02f, 0.1f, -p.z) + 0.12f * p.x)
                .paint(v -> v.normal.y < 0.1f ? ROSE : cloth(0.6f))
                .skin(Binding::hood);
    }

    @Override
    Mesh face() {
        return head.markings().add(head.locks(), bow().skin(Binding::trunk));
    }
}
